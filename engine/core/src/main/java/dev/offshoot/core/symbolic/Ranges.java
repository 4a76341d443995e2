package dev.offshoot.core.symbolic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;

/**
 * A set of the signed numbers of one width.
 *
 * @param flips ascending: the numbers that are members if their predecessor is not, and the other way round
 */
record Ranges(int bits, List<Long> flips) {
    static Ranges only(long value, int bits) {
        return new Ranges(bits, value == ~least(bits) ? List.of(value) : List.of(value, value + 1));
    }

    static Ranges below(long bound, int bits, boolean signed) {
        Ranges signedBelow = new Ranges(bits, List.of(bound)).complement();
        if (signed) {
            return signedBelow;
        }
        // Without a sign, the negative numbers come after the others.
        Ranges notNegative = new Ranges(bits, List.of(0L));
        return bound < 0 ? signedBelow.or(notNegative) : signedBelow.and(notNegative);
    }

    private static long least(int bits) {
        return -1L << (bits - 1);
    }

    Ranges complement() {
        return where(this, value -> !contains(value));
    }

    Ranges and(Ranges other) {
        return where(other, value -> contains(value) && other.contains(value));
    }

    Ranges or(Ranges other) {
        return where(other, value -> contains(value) || other.contains(value));
    }

    boolean isEmpty() {
        return flips.isEmpty();
    }

    boolean isWithin(Ranges other) {
        return and(other).equals(this);
    }

    private boolean contains(long value) {
        int found = Collections.binarySearch(flips, value);
        int flipsUpToIt = found < 0 ? ~found : found + 1;
        return flipsUpToIt % 2 == 1;
    }

    /** For a test that can change only where this set or the other does. */
    private Ranges where(Ranges other, LongPredicate isMember) {
        Set<Long> places = new TreeSet<>(flips);
        places.addAll(other.flips);
        places.add(least(bits));
        List<Long> changes = new ArrayList<>();
        for (long place : places) {
            if (isMember.test(place) != (changes.size() % 2 == 1)) {
                changes.add(place);
            }
        }
        return new Ranges(bits, changes);
    }
}
