package dev.offshoot.core.symbolic;

import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The branches of one run, and how they depended on its holes. For use by one thread at a time. */
public final class Trace {
    /**
     * What the tracer could not follow.
     *
     * @param unmodelled how often each untraced method without a model was given an input
     * @param faults how often each model failed, or disagreed with the real method
     * @param abridged whether the run outgrew the tracer's limits, so that branches or terms were left out
     */
    public record Log(Map<String, Integer> unmodelled, Map<String, Integer> faults, boolean abridged) {}

    private final List<Object> values;
    private final List<Node> nodes;
    private final List<Step> steps;
    private final Map<Site, BitSet> targetsTaken;
    private final Map<Site, List<Step>> stepsBySite = new HashMap<>();
    private final Map<Site, Integer> stepsBefore;
    private final Log log;
    private final boolean computesWithFloats;
    private final @Nullable Inputs[] inputsByNode;
    private Inputs.@Nullable Universe universe;

    Trace(
            List<Object> values,
            List<Node> nodes,
            List<Step> steps,
            Map<Site, BitSet> targetsTaken,
            Map<Site, Integer> stepsBefore,
            Log log) {
        this.stepsBefore = stepsBefore;
        this.values = values;
        this.nodes = nodes;
        this.steps = steps;
        this.targetsTaken = targetsTaken;
        this.log = log;
        this.computesWithFloats = nodes.stream().anyMatch(node -> node.op().computesWithFloats());
        this.inputsByNode = new Inputs[nodes.size()];
        for (Step step : steps) {
            if (step.site() != null) {
                stepsBySite
                        .computeIfAbsent(step.site(), site -> new ArrayList<>())
                        .add(step);
            }
        }
    }

    /** The values of the holes in this run. */
    public List<Object> values() {
        return values;
    }

    public Log log() {
        return log;
    }

    /** Whether a branch on the approach of some goal ran. */
    public boolean ran(Site site) {
        return targetsTaken.containsKey(site);
    }

    public boolean took(Edge edge) {
        BitSet targets = targetsTaken.get(edge.site());
        return targets != null && targets.get(edge.target());
    }

    /** The inputs that a branch read, over the times that it ran. */
    public Inputs inputsAt(Site site) {
        Inputs all = universe().none();
        for (Step step : stepsAt(site)) {
            all = all.union(inputsOf(step.selector()));
        }
        return all;
    }

    boolean computesWithFloats() {
        return computesWithFloats;
    }

    List<Step> steps() {
        return steps;
    }

    /** The times that a site ran on something that an input reaches. */
    List<Step> stepsAt(Site site) {
        return stepsBySite.getOrDefault(site, List.of());
    }

    /** How many steps came before a site last ran; all, if it never did. */
    int stepsBefore(Site site) {
        return stepsBefore.getOrDefault(site, steps.size());
    }

    Node node(int number) {
        return nodes.get(number);
    }

    Inputs range(int firstId, int lastId) {
        return universe().range(firstId, lastId);
    }

    /** Whether a step reads any of some inputs. Most steps are ruled out without building their set. */
    boolean reads(Step step, Inputs inputs) {
        Node node = nodes.get(step.selector());
        return inputs.mayHoldAnyOf(node.firstInput(), node.lastInput())
                && inputsOf(step.selector()).intersects(inputs);
    }

    /** The tracer bounds the depth of a term, and with it this recursion. */
    Inputs inputsOf(int number) {
        Inputs inputs = inputsByNode[number];
        if (inputs == null) {
            Node node = nodes.get(number);
            inputs = node.op().isInput() || node.op() == Op.SPAN
                    ? universe().range(node.firstInput(), node.lastInput())
                    : universe().none();
            for (int operand : node.operands()) {
                inputs = inputs.union(inputsOf(operand));
            }
            inputsByNode[number] = inputs;
        }
        return inputs;
    }

    private Inputs.Universe universe() {
        if (universe == null) {
            universe = new Inputs.Universe(values);
        }
        return universe;
    }
}
