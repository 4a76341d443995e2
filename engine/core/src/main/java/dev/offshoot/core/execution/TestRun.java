package dev.offshoot.core.execution;

import java.time.Duration;
import java.util.BitSet;

/**
 * One run of an existing test, with its set-up and tear-down.
 *
 * @param className the binary name of the concrete class
 * @param methodName empty for what ran outside the class's tests, which has not passed if the class as a whole failed,
 *     hung or ended its JVM
 * @param invocation counts from 0 the runs of a parameterized or repeated test. After the first few dozen, only those
 *     that cover, approach or enter something new are reported, and the first that fails.
 * @param cutShort whether it was stopped for computing long and covering nothing new; it then counts as passed
 */
@SuppressWarnings("ArrayRecordComponent") // Read by goal index in hot loops; runs are never compared.
public record TestRun(
        String className,
        String methodName,
        int invocation,
        boolean passed,
        boolean cutShort,
        Duration time,
        BitSet covered,
        float[] distances,
        BitSet enteredMethods) {

    /** Whether this is class-level set-up, tear-down and argument sources, not a test. */
    public boolean outsideTests() {
        return methodName.isEmpty();
    }
}
