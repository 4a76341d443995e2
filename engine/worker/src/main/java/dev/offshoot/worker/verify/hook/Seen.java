package dev.offshoot.worker.verify.hook;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a copy of a broken test tell what its assertions were given. Each overload keeps its operand's type. */
public final class Seen {
    private static final int LONGEST = 1000;
    private static final int MOST = 100;
    private static final List<String> FAILED = new ArrayList<>();

    private static volatile @Nullable Object last;

    private Seen() {}

    public static <T> T value(T actual) {
        last = actual;
        return actual;
    }

    public static byte value(byte actual) {
        last = actual;
        return actual;
    }

    public static short value(short actual) {
        last = actual;
        return actual;
    }

    public static char value(char actual) {
        last = actual;
        return actual;
    }

    public static int value(int actual) {
        last = actual;
        return actual;
    }

    public static long value(long actual) {
        last = actual;
        return actual;
    }

    public static float value(float actual) {
        last = actual;
        return actual;
    }

    public static double value(double actual) {
        last = actual;
        return actual;
    }

    /** The assertion with this number refused the last value. */
    public static synchronized void refused(int assertion) {
        Object actual = last;
        boolean plain = actual instanceof String
                ? ((String) actual).length() <= LONGEST
                : actual instanceof Character
                        || (actual instanceof Number
                                && actual.getClass().getName().startsWith("java.lang."));
        if (FAILED.size() < MOST) {
            FAILED.add(assertion + " "
                    + (plain && actual != null ? actual.getClass().getSimpleName() + " " + actual : "Object "));
        }
    }

    /** Each refusal since the last call, as the assertion's number, the value's class and its text, with spaces between. */
    public static synchronized List<String> take() {
        List<String> taken = new ArrayList<>(FAILED);
        FAILED.clear();
        return taken;
    }
}
