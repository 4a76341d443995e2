package tariff;

final class Rates {
    static final int BASE = 10;

    private Rates() {}
}
