package dev.offshoot.core.verify;

import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * How a test fared in a fresh JVM.
 *
 * @param message what went wrong, in words that give no value away
 * @param line of the patched file, where the test's own method failed; else 0
 * @param details as {@link dev.offshoot.worker.verify.VerifierMain.Mode} says
 * @param probes JaCoCo's, by internal class name
 */
public record Result(
        Ending ending, String message, int line, List<String> details, BitSet covered, Map<String, boolean[]> probes) {
    public enum Ending {
        PASSED,
        FAILED,
        /** It failed for want of a class or a member. */
        UNLINKED,
        GUARD_TRIPPED,
        NO_JVM,
        OUT_OF_TIME
    }

    static Result of(Ending ending, String message) {
        return new Result(ending, message, 0, List.of(), new BitSet(), Map.of());
    }

    public boolean passed() {
        return ending == Ending.PASSED;
    }

    /** Whether it ran and did not pass. */
    boolean isAgainstIt() {
        return ending == Ending.FAILED || ending == Ending.UNLINKED || ending == Ending.GUARD_TRIPPED;
    }
}
