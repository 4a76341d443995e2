package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Says what a step's selector must be for the step to go one way or another. */
final class Demands {
    private final Program program;
    private final Trace trace;
    private final Map<Integer, Demand> repeats = new HashMap<>();

    Demands(Program program, Trace trace) {
        this.program = program;
        this.trace = trace;
    }

    /** That a branch in the product goes to an instruction. */
    Demand toReach(Step step, int target) {
        Site site = Objects.requireNonNull(step.site());
        Code code = program.code(site.method());
        if (!code.isSwitch(site.instruction())) {
            return new Demand(step, List.of(0L), target == site.instruction() + 1);
        }
        boolean isDefault = target == code.exitsOf(site.instruction()).get(0);
        List<Long> keys = code.casesOf(site.instruction()).stream()
                .filter(entry -> (entry.getValue() == target) != isDefault)
                .map(entry -> (long) entry.getKey())
                .toList();
        return new Demand(step, keys, !isDefault);
    }

    /** That a step goes as it went. */
    Demand toRepeat(Step step) {
        return repeats.computeIfAbsent(
                step.index(),
                index -> isProductSwitch(step)
                        ? toReach(step, targetTaken(step))
                        : new Demand(step, List.of(valueOf(step)), true));
    }

    /** One demand for each other way that a step can go. */
    List<Demand> toLeave(Step step) {
        if (!isProductSwitch(step)) {
            return List.of(new Demand(step, List.of(valueOf(step)), false));
        }
        Site site = Objects.requireNonNull(step.site());
        int taken = targetTaken(step);
        return program.code(site.method()).exitsOf(site.instruction()).stream()
                .filter(target -> target != taken)
                .map(target -> toReach(step, target))
                .toList();
    }

    private boolean isProductSwitch(Step step) {
        Site site = step.site();
        return site != null && program.code(site.method()).isSwitch(site.instruction());
    }

    private int targetTaken(Step step) {
        Site site = Objects.requireNonNull(step.site());
        Code code = program.code(site.method());
        return code.casesOf(site.instruction()).stream()
                .filter(entry -> entry.getKey() == valueOf(step))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> code.exitsOf(site.instruction()).get(0));
    }

    private long valueOf(Step step) {
        return trace.node(step.selector()).value();
    }
}
