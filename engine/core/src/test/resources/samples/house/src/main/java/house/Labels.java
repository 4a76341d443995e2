package house;

public final class Labels {
    private Labels() {}

    public static String of(int balance) {
        if (balance < 0) {
            return "owing";
        }
        return "settled";
    }

    public static String notice() {
        return "Please pay what you owe before the end of the month, or we shall have to send another letter";
    }
}
