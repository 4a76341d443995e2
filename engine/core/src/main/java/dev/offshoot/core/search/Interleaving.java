package dev.offshoot.core.search;

import java.time.Duration;

/** When the controller hands over from one algorithm to the next. */
public sealed interface Interleaving {
    /** After each goal, to the algorithm and goal that have paid best of late. */
    record Adaptive() implements Interleaving {}

    /** In a fixed order, each time that a stint is over. */
    sealed interface InTurn extends Interleaving {
        boolean ends(Stint stint);

        /** Whether a stint goes on after the algorithm has been through all its goals. */
        default boolean outlastsItsGoals() {
            return false;
        }
    }

    /**
     * What an algorithm has done since it took over.
     *
     * @param open the goals that it could work on when it did
     * @param reached the goals that were newly reached meanwhile
     */
    record Stint(int attempted, int open, double millis, int reached) {}

    /** After a share of the open goals: at 0 after each goal, at 1 after all. */
    record Limit(double share) implements InTurn {
        @Override
        public boolean ends(Stint stint) {
            return stint.attempted() >= share * stint.open();
        }
    }

    record ByTime(Duration length) implements InTurn {
        @Override
        public boolean ends(Stint stint) {
            return stint.millis() >= length.toMillis();
        }

        @Override
        public boolean outlastsItsGoals() {
            return true;
        }
    }

    record ByGain(int goals) implements InTurn {
        @Override
        public boolean ends(Stint stint) {
            return stint.reached() >= goals;
        }
    }
}
