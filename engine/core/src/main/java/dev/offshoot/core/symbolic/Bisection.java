package dev.offshoot.core.symbolic;

import java.util.function.LongPredicate;

/** Finds where a test turns, among integers or among floats given as their bits. */
final class Bisection {
    private Bisection() {}

    /** A value from {@code failing} to {@code passing} that passes, and whose neighbour toward the first does not. */
    static long edge(Variable variable, long failing, long passing, LongPredicate test) {
        long bad = ranked(variable, failing);
        long good = ranked(variable, passing);
        while (true) {
            long middle = (bad & good) + ((bad ^ good) >> 1);
            if (middle == bad || middle == good) {
                return ranked(variable, good);
            } else if (test.test(ranked(variable, middle))) {
                good = middle;
            } else {
                bad = middle;
            }
        }
    }

    /** Turns a float's bits into its place among the floats, and back. */
    private static long ranked(Variable variable, long value) {
        return variable.floating() && value < 0 ? value ^ variable.greatest() : value;
    }
}
