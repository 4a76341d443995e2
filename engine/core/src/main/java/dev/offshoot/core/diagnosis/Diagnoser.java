package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.source.TypeSystem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Reads a run's indicative event, and finds in the product's code what could turn it. */
public final class Diagnoser {
    private static final double NEARER_LEVEL = 0.5;
    private static final double SAME_METHOD = 0.1;

    private final Flows flows;
    private final Program program;
    private final TypeSystem types;
    private final Map<List<Integer>, Clues> clues = new HashMap<>();
    private final Map<MethodRef, Callers> callers = new HashMap<>();

    public Diagnoser(Flows flows, TypeSystem types) {
        this.flows = flows;
        this.program = flows.program();
        this.types = types;
    }

    /**
     * Why a run missed a goal.
     *
     * @param outcome null for a driver that has not run
     */
    public Diagnosis diagnose(Goal goal, @Nullable Outcome outcome) {
        float distance = outcome == null ? Float.POSITIVE_INFINITY : outcome.distances()[goal.index()];
        Clues found = cluesFor(goal, Float.isFinite(distance) ? levelOf(goal, distance) : 0);
        Thrown thrown = outcome == null ? null : outcome.thrown();
        if (thrown != null) {
            return Diagnosis.of(goal, thrown, found);
        }
        return new Diagnosis(goal, Float.isFinite(distance) ? Event.BRANCH_NOT_TAKEN : Event.METHOD_NOT_ENTERED, found);
    }

    /** The level of a goal's approach at which a run with this distance turned away. */
    public static int levelOf(Goal goal, float distance) {
        return Math.max(0, Math.min((int) distance, goal.approach().size() - 1));
    }

    /** Whether a run with this distance got into the goal's own method. */
    public static boolean entered(Goal goal, float distance) {
        return Float.isFinite(distance)
                && goal.approach().subList(0, levelOf(goal, distance)).stream()
                        .allMatch(level -> level.entries().isEmpty());
    }

    /** Whether any method that a test may call leads to the goal. */
    public boolean hasEntry(Goal goal) {
        return !callersOf(goal).callable().isEmpty();
    }

    public Clues cluesFor(Goal goal, int level) {
        return clues.computeIfAbsent(List.of(goal.index(), level), key -> gather(goal, level));
    }

    private Clues gather(Goal goal, int missedLevel) {
        var influence = new Influence(flows);
        boolean testsForNull = false;
        for (int level = Math.min(missedLevel, goal.approach().size() - 1); level >= 0; level--) {
            for (Edge edge : goal.approach().get(level).edges()) {
                Site site = edge.site();
                influence.followOperands(site, level == missedLevel ? 1 : NEARER_LEVEL);
                int opcode = program.instructions(site.method())
                        .get(site.instruction())
                        .getOpcode();
                testsForNull |= opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL;
            }
        }
        if (goal.isMutant()) {
            influence.followOperands(goal.mutant().site(), 1);
        }
        program.instructions(goal.method()).forEach(instruction -> influence.note(instruction, SAME_METHOD));
        var writers = new Callers(program, types);
        influence
                .writers()
                .items()
                .forEach(writer -> writers.add(writer, influence.writers().weightOf(writer)));
        Callers entries = callersOf(goal);
        return new Clues(
                entries.callable(),
                entries.names(),
                writers.callable(),
                influence,
                testsForNull,
                Handlers.caughtAt(program.code(goal.method()), goal.line()));
    }

    private Callers callersOf(Goal goal) {
        return callers.computeIfAbsent(goal.method(), method -> {
            var found = new Callers(program, types);
            found.add(method, 1);
            return found;
        });
    }
}
