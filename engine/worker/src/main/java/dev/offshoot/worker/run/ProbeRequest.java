package dev.offshoot.worker.run;

import dev.offshoot.worker.wire.Climb;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.TestStyle;
import java.util.BitSet;
import java.util.List;

/** A probe, as the coordinator sent it. A plain run is a probe of one run. */
final class ProbeRequest {
    final String shell;
    final TestStyle style;
    final String method;
    final List<Object> values;
    final int mutant;
    final BitSet freeHoles;
    final BitSet goals;
    final int maxRuns;
    final Climb climb;
    final long randomSeed;

    ProbeRequest(Decoder in) {
        shell = in.text();
        style = in.constant(TestStyle.class);
        method = in.text();
        values = in.values();
        mutant = in.integer();
        freeHoles = in.bits();
        goals = in.bits();
        maxRuns = in.integer();
        climb = in.constant(Climb.class);
        randomSeed = in.wide();
    }

    String template() {
        return shell + "#" + method;
    }
}
