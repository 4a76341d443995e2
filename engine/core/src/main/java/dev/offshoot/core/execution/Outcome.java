package dev.offshoot.core.execution;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a candidate did.
 *
 * @param distances per goal: 0 if covered, infinite if nothing on its approach ran; empty from a tracing worker
 * @param coveredAt per goal: the statement running when it was first covered; -1 if it was not covered, or was covered
 *     by set-up or tear-down
 * @param lastStatement the last statement that began, or -1
 * @param thrown what the template threw; for a run that is not usable, the cause where one is known
 * @param trace empty unless from a tracing worker
 * @param unusedStub whether strict stubs would fail it for a stub of its own that was never called
 */
@SuppressWarnings("ArrayRecordComponent") // Read by goal index in hot loops; outcomes are never compared.
public record Outcome(
        Status status,
        List<Object> values,
        float[] distances,
        BitSet covered,
        int[] coveredAt,
        int lastStatement,
        @Nullable Thrown thrown,
        @Nullable Observed observed,
        long fuelUsed,
        byte[] trace,
        boolean unusedStub) {}
