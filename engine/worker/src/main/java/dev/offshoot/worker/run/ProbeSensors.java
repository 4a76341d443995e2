package dev.offshoot.worker.run;

import dev.offshoot.worker.probe.Probes;
import java.util.BitSet;
import java.util.List;

/** The fast worker's sensors. */
public final class ProbeSensors implements Sensors {
    @Override
    public void begin() {
        Probes.reset();
    }

    @Override
    public byte[] end() {
        return new byte[0];
    }

    @Override
    public int coveredCount() {
        return Probes.coveredCount();
    }

    @Override
    public BitSet covered() {
        return Probes.covered();
    }

    @Override
    public float[] distances() {
        return Probes.distances();
    }

    @Override
    public List<Object> operands() {
        return Probes.operands();
    }

    @Override
    public int slowdown() {
        return 1;
    }
}
