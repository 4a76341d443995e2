package tariff;

public final class Tariff {
    private Tariff() {}

    public static int price(int units) {
        if (units > 100) {
            return units * 3;
        }
        return units * 4;
    }
}
