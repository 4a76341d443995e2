package tariff;

/** The change leaves this source alone, but not the constant that is compiled into it. */
public final class Meter {
    private Meter() {}

    public static int standing(int months) {
        return months * Rates.BASE;
    }
}
