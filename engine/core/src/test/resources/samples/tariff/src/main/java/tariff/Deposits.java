package tariff;

public final class Deposits {
    private Deposits() {}

    public static int deposit(int months) {
        if (months > 12) {
            return 40 + 10;
        }
        return 20;
    }
}
