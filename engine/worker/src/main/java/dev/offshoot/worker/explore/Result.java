package dev.offshoot.worker.explore;

import dev.offshoot.worker.wire.Ending;
import java.util.List;

/** One run, as far as a search cares. */
public final class Result {
    public final Ending ending;
    public final List<Object> values;
    public final float[] distances;
    public final int lastStatement;
    public final long fuelUsed;

    /** What was compared where a goal's approach was missed. */
    public final List<Object> operands;

    /** The whole outcome, encoded for the coordinator. */
    public final byte[] report;

    public Result(
            Ending ending,
            List<Object> values,
            float[] distances,
            int lastStatement,
            long fuelUsed,
            List<Object> operands,
            byte[] report) {
        this.ending = ending;
        this.values = values;
        this.distances = distances;
        this.lastStatement = lastStatement;
        this.fuelUsed = fuelUsed;
        this.operands = operands;
        this.report = report;
    }
}
