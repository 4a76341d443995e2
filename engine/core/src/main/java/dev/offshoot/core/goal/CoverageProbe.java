package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Inlined;
import dev.offshoot.core.bytecode.MethodRef;
import java.util.Map;

/**
 * One of JaCoCo's probes. It fires as control leaves an instruction.
 *
 * @param id its index in its class's probe array
 * @param instruction counted in the {@link Inlined} method
 * @param exit which of that instruction's exits it lies on; 0 for a return or a throw
 */
public record CoverageProbe(MethodRef method, int id, int instruction, int exit) {
    /** Takes JaCoCo's probe arrays by internal class name. */
    boolean firedIn(Map<String, boolean[]> probesByClass) {
        boolean[] fired = probesByClass.get(method.owner());
        return fired != null && id < fired.length && fired[id];
    }
}
