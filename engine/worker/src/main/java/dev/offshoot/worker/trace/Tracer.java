package dev.offshoot.worker.trace;

import dev.offshoot.worker.trace.hook.Calls;
import dev.offshoot.worker.trace.state.Recording;

/** Traces one run at a time, in classes that {@link TraceAgent} has rewritten. */
public final class Tracer {
    private Tracer() {}

    /** Starts a trace. It follows the methods that are entered from now on. */
    public static void begin() {
        Calls.switchTo(new Recording(true));
    }

    /** Ends the trace and gives it in the form that the coordinator reads. */
    public static byte[] end() {
        return Calls.switchTo(new Recording(false)).toBytes();
    }
}
