package dev.offshoot.worker.run;

import dev.offshoot.worker.trace.Tracer;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The tracing worker's sensors, which know of no goals. */
public final class TraceSensors implements Sensors {
    @Override
    public void begin() {
        Tracer.begin();
    }

    @Override
    public byte[] end() {
        return Tracer.end();
    }

    @Override
    public int coveredCount() {
        return 0;
    }

    @Override
    public BitSet covered() {
        return new BitSet(0);
    }

    @Override
    public float[] distances() {
        return new float[0];
    }

    @Override
    public List<Object> operands() {
        return Collections.emptyList();
    }

    @Override
    public int slowdown() {
        return 4;
    }
}
