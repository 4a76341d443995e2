package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Solves for one demand under the steps before it, freeing as few inputs as will do. */
final class PathSolver {
    /** Of the earlier steps that read a free input, only this many of the latest are kept. */
    private static final int PREFIX_LIMIT = 600;

    /** After this many queries that were too hard, the rest of this goal's are likely to be so too. */
    private static final int PATIENCE = 2;

    private final Trace trace;
    private final Demands demands;
    private final Z3 z3;
    private final Deadline deadline;
    private int tooHard;

    PathSolver(Trace trace, Demands demands, Z3 z3, Deadline deadline) {
        this.trace = trace;
        this.demands = demands;
        this.z3 = z3;
        this.deadline = deadline;
    }

    /** Values that meet the demand while every earlier step goes as it went. */
    Optional<List<Object>> exactly(Demand demand) {
        Inputs relevant = trace.inputsOf(demand.step().selector());
        return attempt(demand, relevant, false, false)
                .or(() -> attempt(demand, relevant, true, false))
                .or(() -> {
                    Inputs tied = tiedTo(demand, tiedTo(demand, relevant));
                    return tied.isSameAs(relevant) ? Optional.empty() : attempt(demand, tied, true, false);
                });
    }

    /** Values that meet the demand while as many earlier steps as can go as they went. */
    Optional<List<Object>> loosely(Demand demand) {
        return attempt(demand, trace.inputsOf(demand.step().selector()), true, true);
    }

    private Optional<List<Object>> attempt(Demand demand, Inputs free, boolean resizing, boolean loose) {
        if (deadline.expired() || tooHard >= PATIENCE) {
            return Optional.empty();
        }
        Encoder encoder = new Encoder(z3, trace, free, resizing);
        if (!encoder.canChange(demand)) {
            return Optional.empty();
        }
        long wanted = encoder.encode(demand);
        List<Long> earlier = new ArrayList<>();
        for (Step step : related(demand, free)) {
            Demand repeat = demands.toRepeat(step);
            if (encoder.canChange(repeat)) {
                earlier.add(encoder.encode(repeat));
            }
        }
        List<Long> required = new ArrayList<>(encoder.domains());
        required.add(wanted);
        if (!loose) {
            required.addAll(earlier);
        }
        long formula = z3.and(required);
        if (z3.hasFailed(formula)) {
            return Optional.empty();
        }
        try (Query query = new Query(z3, deadline)) {
            boolean solved = query.start(formula);
            if (solved) {
                query.keepMostOf(loose ? earlier : List.of());
            } else if (!deadline.expired()) {
                z3.noteFailure(formula);
            }
            Optional<List<Object>> values = solved
                    ? Optional.of(Edits.apply(trace.values(), new SmallestEdit(z3, query, encoder.variables()).find()))
                    : Optional.empty();
            tooHard += query.gaveUp() ? 1 : 0;
            return values;
        }
    }

    /** The free inputs, with those that share an earlier step with one of them. */
    private Inputs tiedTo(Demand demand, Inputs free) {
        Inputs all = free;
        for (Step step : related(demand, free)) {
            all = all.union(trace.inputsOf(step.selector()));
        }
        return all;
    }

    /** The earlier steps that read a free input, the latest first. */
    private List<Step> related(Demand demand, Inputs free) {
        List<Step> related = new ArrayList<>();
        for (int index = demand.step().index() - 1; index >= 0 && related.size() < PREFIX_LIMIT; index--) {
            Step step = trace.steps().get(index);
            if (trace.node(step.selector()).solvable()
                    && trace.inputsOf(step.selector()).intersects(free)) {
                related.add(step);
            }
        }
        return related;
    }
}
