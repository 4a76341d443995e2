package dev.offshoot.core.symbolic;

import com.microsoft.z3.Z3Exception;
import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns traced runs into diagnoses and new hole values. Both are hints: only a concrete run shows what a value does. */
public final class Concolic implements AutoCloseable {
    /** How many of the equally near missed edges are solved for. */
    private static final int EDGE_LIMIT = 3;

    private final Program program;
    private final Set<Site> approachSites;
    private final Optimizing optimizing;
    private final @Nullable Recorder recorder;
    private final Map<String, ClassSize> sizes = new HashMap<>();
    private @Nullable Optimizers optimizers;

    /**
     * Z3 gets its context when the first goal is solved for.
     *
     * @param recordings a folder that gets every query, for {@link Replay}
     */
    public Concolic(Program program, Goals goals, Optimizing optimizing, @Nullable Path recordings) {
        this.program = program;
        this.optimizing = optimizing;
        this.recorder = recordings == null ? null : new Recorder(recordings);
        this.approachSites = goals.all().stream()
                .flatMap(goal -> goal.approach().stream())
                .flatMap(level -> level.edges().stream())
                .map(Edge::site)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Unpacks and links the native library, which the first question would have to wait for. */
    public static void loadSolver() {
        Z3.open().close();
    }

    /** The trace of an outcome from the tracing worker. A run that left none gives a trace in which nothing ran. */
    public Trace read(Outcome tracedOutcome) {
        Trace trace = TraceReader.read(tracedOutcome.trace(), tracedOutcome.values(), approachSites);
        if (recorder != null) {
            recorder.count(trace.log());
        }
        return trace;
    }

    /** Empty if no branch on the goal's approach ran, or if something other than a branch kept the run from it. */
    public Optional<MissedCondition> diagnose(Trace trace, Goal goal) {
        return missedEdges(trace, goal).stream()
                .findFirst()
                .map(edge ->
                        new MissedCondition(edge, trace.inputsAt(edge.site()).holes()));
    }

    /**
     * A few new lists of hole values, fewest holes changed first. Each is expected to take the missed edge or, where
     * that takes several steps, such as a longer string first, to come nearer when it is traced and solved in turn.
     */
    public synchronized List<List<Object>> solve(Trace trace, Goal goal, Deadline deadline) {
        List<Edge> edges = missedEdges(trace, goal).stream()
                .filter(edge -> !trace.stepsAt(edge.site()).isEmpty())
                .limit(EDGE_LIMIT)
                .toList();
        return ask(trace, goal, edges, deadline, Proposals::toTake);
    }

    /** New lists of hole values, each of which turns one of the last conditions before the missed one. */
    public synchronized List<List<Object>> negateBefore(Trace trace, Goal goal, int conditions, Deadline deadline) {
        return ask(
                trace,
                goal,
                missedEdges(trace, goal),
                deadline,
                (proposals, edges) -> proposals.negatingBefore(edges.get(0), conditions));
    }

    private List<List<Object>> ask(
            Trace trace,
            Goal goal,
            List<Edge> edges,
            Deadline deadline,
            BiFunction<Proposals, List<Edge>, List<List<Object>>> question) {
        if (edges.isEmpty() || deadline.expired()) {
            return List.of();
        }
        try {
            return question.apply(new Proposals(trace, new Demands(program, trace), solverFor(goal), deadline), edges);
        } catch (Z3Exception e) {
            // Out of memory, or given an ill-formed term: that may cost this goal, but not the run.
            close();
            return List.of();
        }
    }

    /** Those of the nearest level that has any, the ones that read a hole first. */
    private static List<Edge> missedEdges(Trace trace, Goal goal) {
        for (Goal.Level level : goal.approach()) {
            List<Edge> ran = level.edges().stream()
                    .filter(edge -> trace.ran(edge.site()))
                    .toList();
            if (!ran.isEmpty()) {
                return ran.stream()
                        .filter(edge -> !trace.took(edge))
                        .sorted(Comparator.comparing(
                                edge -> trace.stepsAt(edge.site()).isEmpty()))
                        .toList();
            }
        }
        return List.of();
    }

    private Solver solverFor(Goal goal) {
        if (optimizers != null && optimizers.z3().isFull()) {
            close();
        }
        if (optimizers == null) {
            optimizers = Optimizers.over(Z3.open());
        }
        Z3 z3 = optimizers.z3();
        ClassSize size = sizes.computeIfAbsent(goal.method().owner(), name -> ClassSize.of(program, name));
        return new Solver(optimizers, optimizing.chooseFor(size), question -> {
            if (recorder != null) {
                recorder.write(Recorded.of(z3, size, question));
            }
        });
    }

    @Override
    public synchronized void close() {
        if (optimizers != null) {
            optimizers.z3().close();
            optimizers = null;
        }
        if (recorder != null) {
            recorder.endFile();
        }
    }
}
