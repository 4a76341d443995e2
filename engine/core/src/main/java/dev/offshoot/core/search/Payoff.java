package dev.offshoot.core.search;

/** What one algorithm has cost and gained. Old results fade, since what pays at the start rarely does at the end. */
final class Payoff {
    private static final double HALF_LIFE_MILLIS = 2_500;

    /** What it is taken to have gained in a first, imagined second, for each unit of promise. */
    private static final double HOPE = 0.5;

    private static final double IMAGINED_MILLIS = 1_000;

    private final double promise;
    private double recentMillis;
    private double recentGain;
    private double millis;

    Payoff(double promise) {
        this.promise = promise;
    }

    void book(double spent, double gained) {
        double fading = Math.pow(0.5, spent / HALF_LIFE_MILLIS);
        recentMillis = recentMillis * fading + spent;
        recentGain = recentGain * fading + gained;
        millis += spent;
    }

    /** Gain for each millisecond, of late. Never zero. */
    double rate() {
        return (recentGain + HOPE * promise) / (recentMillis + IMAGINED_MILLIS);
    }

    double millis() {
        return millis;
    }
}
