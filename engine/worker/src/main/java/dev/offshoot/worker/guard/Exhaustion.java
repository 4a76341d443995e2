package dev.offshoot.worker.guard;

import org.jspecify.annotations.Nullable;

/** Remembers that the heap or the stack ran out, even if the error was caught or wrapped. */
@SuppressWarnings("StaticAssignmentOfThrowable") // Kept as evidence, and never thrown again.
public final class Exhaustion {
    private static final int MAX_CAUSES = 16;

    private static volatile @Nullable Throwable error;

    private Exhaustion() {}

    public static void reset() {
        error = null;
    }

    /** Called by handlers that could catch such an error, where there may be no stack or heap to spare. */
    public static void caught(Throwable thrown) {
        if (thrown instanceof VirtualMachineError && !(thrown instanceof InternalError)) {
            error = thrown;
        }
    }

    /** Looks through an exception and its causes. */
    public static void inspect(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
            caught(cause);
            cause = cause.getCause();
        }
    }

    public static @Nullable Throwable error() {
        return error;
    }

    /** Whether it was thrown under a static initializer, which gets no second try. */
    public static boolean inInitializer(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>")) {
                return true;
            }
        }
        return false;
    }
}
