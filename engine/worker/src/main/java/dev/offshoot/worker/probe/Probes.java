package dev.offshoot.worker.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;

/** What the overlay's classes have done, on any thread, since the last {@link #reset}. */
public final class Probes {
    static Recording recording = new Recording(GoalTable.empty());

    private Probes() {}

    /** Reads the table that was written with the overlay, and starts afresh. Until then hooks record nothing. */
    public static void load(Path goalTable) {
        try {
            recording = new Recording(GoalTable.read(goalTable));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the goal table " + goalTable, e);
        }
    }

    public static int goalCount() {
        return recording.goalCount();
    }

    public static void reset() {
        recording.reset();
    }

    /** The indexes of the goals that JaCoCo would call covered; a copy. */
    public static BitSet covered() {
        return recording.covered();
    }

    /** The size of {@link #covered}, at the cost of reading a field. */
    public static int coveredCount() {
        return recording.coveredCount();
    }

    /**
     * For each goal: zero if it is covered; infinity if nothing on its approach ran; else the index of the nearest
     * level that ran, plus a branch distance that is strictly between zero and one.
     */
    public static float[] distances() {
        return recording.distances();
    }

    /** The ids of the product methods that were entered. */
    public static BitSet enteredMethods() {
        boolean[] entered = recording.entered;
        BitSet ids = new BitSet(entered.length);
        for (int id = 0; id < entered.length; id++) {
            if (entered[id]) {
                ids.set(id);
            }
        }
        return ids;
    }

    /** Some of the numbers, characters and strings that were compared where an approach was missed; no repeats. */
    public static List<Object> operands() {
        return recording.operands();
    }
}
