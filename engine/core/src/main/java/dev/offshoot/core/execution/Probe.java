package dev.offshoot.core.execution;

import dev.offshoot.worker.wire.Climb;
import java.util.BitSet;

/**
 * A search around one candidate.
 *
 * @param freeHoles the holes that may change
 * @param goals the goals whose distances guide it
 * @param maxRuns the most runs to spend, that of {@code start} among them
 */
public record Probe(Candidate start, BitSet freeHoles, BitSet goals, int maxRuns, Climb climb) {
    public Probe(Candidate start, BitSet freeHoles, BitSet goals, int maxRuns) {
        this(start, freeHoles, goals, maxRuns, Climb.RANDOM);
    }
}
