package dev.offshoot.worker.probe;

/**
 * Bounds a run by counting its method entries and back edges. All threads draw on one tank, which starts unlimited.
 *
 * <p>The count is deliberately not atomic: a race can miscount, but only the volatile fields decide whether to throw.
 */
public final class Fuel {
    private static final long UNLIMITED = Long.MAX_VALUE;
    /** The least that a class initialiser may burn between two looks at the stack. */
    private static final long GRACE = 10_000;

    private static long remaining = UNLIMITED;
    private static volatile long capacity = UNLIMITED;
    private static volatile boolean exhausted;

    private Fuel() {}

    /** Starts a run that may burn this many units. */
    public static void fill(long units) {
        capacity = units;
        remaining = units;
        exhausted = false;
    }

    /** Starts a run that is counted but never stopped. */
    public static void unlimited() {
        fill(UNLIMITED);
    }

    /** Takes one unit, or throws {@link OutOfFuel}. */
    public static void burn() {
        if (--remaining < 0) {
            runDry();
        }
    }

    /** Whether this run ran out, even if it swallowed the error. */
    public static boolean exhausted() {
        return exhausted;
    }

    /** The units that this run has burnt. */
    public static long used() {
        return exhausted ? capacity : Math.max(0, capacity - remaining);
    }

    private static void runDry() {
        if (capacity == UNLIMITED) {
            remaining = UNLIMITED;
            return;
        }
        OutOfFuel error = new OutOfFuel();
        if (isInitialisingClass(error.getStackTrace())) {
            // A class whose initialiser throws stays broken for every later run, and the work is not this run's fault.
            remaining = exhausted ? GRACE : Math.max(GRACE, capacity);
            return;
        }
        exhausted = true;
        remaining = 0;
        throw error;
    }

    private static boolean isInitialisingClass(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getMethodName().equals("<clinit>")) {
                return true;
            }
        }
        return false;
    }
}
