package dev.offshoot.core.search;

/** How often local search is applied, and for how many runs. Both hold steady when one try in six succeeds. */
final class Pace {
    private static final double AFTER_SUCCESS = 1.3;
    private static final double AFTER_FAILURE = 0.95;
    private static final double LEAST = 0.3;
    private static final double MOST = 3;
    private static final double USUAL_RATE = 0.15;
    private static final int USUAL_RUNS = 400;

    private double level = 1;

    /** The chance after each turn. */
    double rate() {
        return USUAL_RATE * level;
    }

    int runs() {
        return (int) (USUAL_RUNS * Math.sqrt(level));
    }

    void learn(boolean succeeded) {
        level = Math.max(LEAST, Math.min(MOST, level * (succeeded ? AFTER_SUCCESS : AFTER_FAILURE)));
    }
}
