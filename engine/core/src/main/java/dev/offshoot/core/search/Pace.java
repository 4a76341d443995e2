package dev.offshoot.core.search;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;

/** How often local search is applied, and for how many runs. Both hold steady when one try in six succeeds. */
final class Pace {
    private static final double AFTER_SUCCESS = 1.36;
    private static final double AFTER_A_TRY = 0.95;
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

    /** Counts a try, which is a success from the first gain that the result hears of. A try has many runs, which end later. */
    DoubleConsumer begin() {
        scale(AFTER_A_TRY);
        var succeeded = new AtomicBoolean();
        return gain -> {
            if (gain > 0 && !succeeded.getAndSet(true)) {
                scale(AFTER_SUCCESS);
            }
        };
    }

    private void scale(double factor) {
        level = Math.max(LEAST, Math.min(MOST, level * factor));
    }
}
