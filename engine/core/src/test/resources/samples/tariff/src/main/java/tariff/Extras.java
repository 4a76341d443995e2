package tariff;

public final class Extras {
    private Extras() {}
    // More
}
