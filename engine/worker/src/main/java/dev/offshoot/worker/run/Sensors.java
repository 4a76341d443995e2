package dev.offshoot.worker.run;

import java.util.BitSet;
import java.util.List;

/** How a worker sees into a run: through probes, or through the tracer. */
public interface Sensors {
    /** Before a candidate's set-up. */
    void begin();

    /** After its tear-down; gives the trace, if any. */
    byte[] end();

    int coveredCount();

    BitSet covered();

    float[] distances();

    List<Object> operands();

    /** By how much to stretch the limits on time and allocation, for the sensors' own share of them. */
    int slowdown();
}
