package dev.offshoot.core.search;

/** How many runs a new driver gets. The longer edits fail, the more goes to its values, as far as runs are cheap. */
final class Thoroughness {
    static final int LEAST_RUNS = 12;
    private static final int MOST_RUNS = 400;
    private static final double MOST_MILLIS = 6;
    private static final double WEIGHT_OF_THE_PAST = 0.98;

    private double millis = MOST_MILLIS;
    private double runs = LEAST_RUNS;

    void note(int count, double tookMillis) {
        millis = millis * WEIGHT_OF_THE_PAST + tookMillis;
        runs = runs * WEIGHT_OF_THE_PAST + count;
    }

    /** @param staleTries the edits in a row that brought its goal no nearer */
    int runsAfter(int staleTries) {
        double affordable = Math.min(MOST_RUNS, MOST_MILLIS * runs / millis);
        return (int) Math.max(LEAST_RUNS, Math.min(affordable, 2.0 * staleTries));
    }
}
