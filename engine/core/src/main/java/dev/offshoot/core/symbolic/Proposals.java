package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Looks for hole values that take an edge, trying the surest ways first. */
final class Proposals {
    private static final int LIMIT = 8;
    private static final int ENOUGH_EXACT = 2;
    private static final int OCCURRENCE_LIMIT = 6;
    private static final int FLIP_LIMIT = 12;

    private final Trace trace;
    private final Demands demands;
    private final PathSolver solver;
    private final Set<List<Object>> found = new LinkedHashSet<>();

    Proposals(Trace trace, Demands demands, Solver backend, Deadline deadline) {
        this.trace = trace;
        this.demands = demands;
        this.solver = new PathSolver(trace, demands, backend, deadline);
    }

    List<List<Object>> toTake(List<Edge> edges) {
        for (Edge edge : edges) {
            takeExactly(edge);
        }
        if (found.isEmpty()) {
            edges.forEach(this::comeNearer);
        }
        return found.stream()
                .sorted(Comparator.comparingLong(this::holesChanged))
                .limit(LIMIT)
                .toList();
    }

    /**
     * Goes back from the last time that an edge's site ran, or else from the end of the run, and turns each
     * branch of the product under the path before it. Of a loop, only the last round counts.
     */
    List<List<Object>> negatingBefore(Edge edge, int conditions) {
        int end = trace.stepsBefore(edge.site());
        Set<Site> negated = new HashSet<>();
        for (int index = end - 1; index >= 0 && negated.size() < conditions; index--) {
            Step step = trace.steps().get(index);
            if (step.site() != null && trace.node(step.selector()).solvable() && negated.add(step.site())) {
                demands.toLeave(step).stream().limit(ENOUGH_EXACT).forEach(demand -> add(solver.exactly(demand)));
            }
        }
        return List.copyOf(found);
    }

    /** Along the very path that the run took to the site. */
    private void takeExactly(Edge edge) {
        int before = found.size();
        for (Step step : sample(solvable(edge))) {
            if (found.size() - before < ENOUGH_EXACT) {
                add(solver.exactly(demands.toReach(step, edge.target())));
            }
        }
    }

    private void comeNearer(Edge edge) {
        List<Step> solvable = sample(solvable(edge));
        for (Step step : solvable.subList(0, Math.min(2, solvable.size()))) {
            add(solver.loosely(demands.toReach(step, edge.target())));
        }
        flipDeciders(sample(trace.stepsAt(edge.site())));
        if (!solvable.isEmpty()) {
            Inputs read = trace.inputsOf(solvable.get(0).selector());
            ValueChanges.resizings(trace.values(), read).forEach(values -> add(Optional.of(values)));
        }
    }

    /** Sends the other way the branches that chose the constants which these steps read, the latest first. */
    private void flipDeciders(List<Step> steps) {
        BitSet deciders = decidersOf(steps);
        int tries = 0;
        for (int index = trace.steps().size() - 1; index >= 0 && !deciders.isEmpty(); index--) {
            Step step = trace.steps().get(index);
            if (step.site() == null || !deciders.get(step.selector())) {
                continue;
            }
            deciders.clear(step.selector());
            for (Demand demand : demands.toLeave(step)) {
                if (tries++ >= FLIP_LIMIT || found.size() >= LIMIT) {
                    return;
                }
                add(solver.exactly(demand));
            }
        }
    }

    private BitSet decidersOf(List<Step> steps) {
        BitSet deciders = new BitSet();
        BitSet seen = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>();
        steps.forEach(step -> waiting.push(step.selector()));
        while (!waiting.isEmpty()) {
            int number = waiting.pop();
            if (!seen.get(number)) {
                seen.set(number);
                Node node = trace.node(number);
                if (node.op() == Op.DECIDED
                        && trace.node(node.operands().get(0)).solvable()) {
                    deciders.set(node.operands().get(0));
                }
                node.operands().forEach(waiting::push);
            }
        }
        return deciders;
    }

    private List<Step> solvable(Edge edge) {
        return trace.stepsAt(edge.site()).stream()
                .filter(step -> trace.node(step.selector()).solvable())
                .toList();
    }

    /** Of the times that a site in a loop ran: the last, the first, and a few spread between. */
    private static List<Step> sample(List<Step> steps) {
        if (steps.isEmpty()) {
            return steps;
        }
        int last = steps.size() - 1;
        Set<Step> chosen = new LinkedHashSet<>(List.of(steps.get(last)));
        for (int part = 0; part < OCCURRENCE_LIMIT - 1; part++) {
            chosen.add(steps.get(last * part / (OCCURRENCE_LIMIT - 1)));
        }
        return new ArrayList<>(chosen);
    }

    private void add(Optional<List<Object>> values) {
        values.filter(proposal -> holesChanged(proposal) > 0).ifPresent(found::add);
    }

    private long holesChanged(List<Object> proposal) {
        return IntStream.range(0, proposal.size())
                .filter(hole -> !proposal.get(hole).equals(trace.values().get(hole)))
                .count();
    }
}
