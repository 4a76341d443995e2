package dev.offshoot.worker.explore;

import org.jspecify.annotations.Nullable;

/** A systematic search of one hole's values. */
interface Walk {
    /** How a value did, against the best so far. */
    enum Verdict {
        BETTER,
        SAME,
        WORSE
    }

    /** The value to try next, or null when there is none. */
    @Nullable
    Object next();

    void learn(Verdict verdict);
}
