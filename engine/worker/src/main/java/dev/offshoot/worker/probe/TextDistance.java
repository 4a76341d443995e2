package dev.offshoot.worker.probe;

import dev.offshoot.worker.probe.Decision.Operands;
import org.jspecify.annotations.Nullable;

/**
 * How far a string is from matching another. A missing or surplus character costs 1 and a wrong one between 0.5 and 1,
 * so both growing a string and nudging a character pay off. The work is bounded, however long the strings are.
 */
final class TextDistance {
    private static final int MAX_COMPARED = 128;
    private static final int MAX_OFFSETS = 64;
    private static final double LEAST_MISS = 0.5;
    /** Any string is nearer than null, or than an object of another type. */
    private static final double NO_STRING = 1e6;

    private TextDistance() {}

    /** The distance for two operands that are known not to match; always positive. */
    static double toMatch(Operands test, @Nullable String text, @Nullable String pattern) {
        if (text == null || pattern == null) {
            return NO_STRING;
        }
        return Math.max(LEAST_MISS, measure(test, text, pattern));
    }

    private static double measure(Operands test, String text, String pattern) {
        int surplus = text.length() - pattern.length();
        int shortfall = Math.max(0, -surplus);
        switch (test) {
            case STARTS_WITH:
                return shortfall + mismatch(text, 0, pattern, 0, false);
            case ENDS_WITH:
                return shortfall + mismatch(text, Math.max(0, surplus), pattern, shortfall, false);
            case CONTAINS:
                double best = mismatch(text, 0, pattern, 0, false);
                for (int offset = 1; offset <= Math.min(surplus, MAX_OFFSETS); offset++) {
                    best = Math.min(best, mismatch(text, offset, pattern, 0, false));
                }
                return shortfall + best;
            default:
                return Math.abs(surplus) + mismatch(text, 0, pattern, 0, test == Operands.EQUALS_IGNORE_CASE);
        }
    }

    private static double mismatch(String text, int textStart, String pattern, int patternStart, boolean ignoreCase) {
        int length = Math.min(MAX_COMPARED, Math.min(text.length() - textStart, pattern.length() - patternStart));
        double sum = 0;
        for (int i = 0; i < length; i++) {
            char actual = text.charAt(textStart + i);
            char wanted = pattern.charAt(patternStart + i);
            int apart = Math.abs(ignoreCase ? fold(actual) - fold(wanted) : actual - wanted);
            if (apart != 0) {
                sum += LEAST_MISS + LEAST_MISS * apart / (apart + 32);
            }
        }
        return sum;
    }

    private static char fold(char c) {
        return Character.toLowerCase(Character.toUpperCase(c));
    }
}
