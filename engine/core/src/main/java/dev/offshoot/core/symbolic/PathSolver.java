package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Solves for one demand under the steps before it, freeing as few inputs as will do. */
final class PathSolver {
    /** Of the earlier steps that read a free input, only this many of the latest are kept. */
    private static final int PREFIX_LIMIT = 400;

    /** Once one goal's queries have cost this much in Z3's units, no other is begun. */
    private static final long WORK_LIMIT = 700_000;

    /** The nodes that all of one goal's queries may encode, which bounds its cost the same way in every run. */
    private static final int ENCODING_LIMIT = 12_000;

    private static final int FIRST_BATCH = 12;
    private static final int FEW_INPUTS = 4;

    private final Trace trace;
    private final Demands demands;
    private final Solver solver;
    private final Deadline deadline;
    private long work;
    private int encoded;

    PathSolver(Trace trace, Demands demands, Solver solver, Deadline deadline) {
        this.trace = trace;
        this.demands = demands;
        this.solver = solver;
        this.deadline = deadline;
    }

    /** Values that meet the demand while every earlier step goes as it went. */
    Optional<List<Object>> exactly(Demand demand) {
        Inputs relevant = trace.inputsOf(demand.step().selector());
        return byOneNumber(demand, relevant)
                .or(() -> byOneEnd(demand, relevant))
                .or(() -> attempt(demand, relevant, false, false))
                .or(() -> attempt(demand, relevant, true, false))
                .or(() -> {
                    Inputs tied = tiedTo(demand, tiedTo(demand, relevant));
                    return tied.isSameAs(relevant) ? Optional.empty() : attempt(demand, tied, true, false);
                });
    }

    private Optional<List<Object>> byOneNumber(Demand demand, Inputs relevant) {
        if (!trace.computesWithFloats()) {
            return Optional.empty();
        }
        List<Demand> earlier =
                related(demand, relevant).stream().map(demands::toRepeat).toList();
        return new LineSearch(solver.z3(), trace, relevant, deadline).solve(demand, earlier);
    }

    /** Arithmetic over many inputs, as in a checksum, is hard with all of them free, and one or two mostly suffice. */
    private Optional<List<Object>> byOneEnd(Demand demand, Inputs relevant) {
        FormulaEncoder encoder = new FormulaEncoder(solver.z3(), trace, relevant, false);
        encoder.encode(demand);
        List<Integer> ids = encoder.variables().keySet().stream()
                .map(Variable::inputId)
                .sorted()
                .toList();
        if (!encoder.multiplies() || ids.size() <= FEW_INPUTS) {
            return Optional.empty();
        }
        int last = ids.get(ids.size() - 1);
        return attempt(demand, trace.range(last, last), false, false)
                .or(() -> attempt(demand, trace.range(ids.get(0), ids.get(0)), false, false))
                .or(() -> attempt(demand, trace.range(ids.get(ids.size() - FEW_INPUTS), last), false, false));
    }

    /** Values that meet the demand while as many earlier steps as can go as they went. */
    Optional<List<Object>> loosely(Demand demand) {
        return attempt(demand, trace.inputsOf(demand.step().selector()), true, true);
    }

    private Optional<List<Object>> attempt(Demand demand, Inputs free, boolean resizing, boolean loose) {
        if (deadline.expired() || work > WORK_LIMIT || encoded > ENCODING_LIMIT) {
            return Optional.empty();
        }
        FormulaEncoder encoder = new FormulaEncoder(solver.z3(), trace, free, resizing);
        if (!encoder.canChange(demand.step())) {
            return Optional.empty();
        }
        Inputs relevant = trace.inputsOf(demand.step().selector());
        List<Step> earlier = related(demand, free).stream()
                .filter(encoder::canChange)
                .sorted(Comparator.comparing(step -> !trace.reads(step, relevant)))
                .toList();
        long wanted = encoder.encode(demand);
        List<Long> wishes = loose ? repeating(earlier, encoder) : List.of();
        try (Inquiry inquiry = new Inquiry(solver, encoder.variables(), wishes, deadline)) {
            Optional<List<Object>> values = satisfy(inquiry, encoder, wanted, loose ? List.of() : earlier)
                    .map(solution -> ValueChanges.apply(trace.values(), inquiry.smallestEdit(solution)));
            work += inquiry.effort().work();
            encoded += encoder.size();
            return values;
        }
    }

    /** Adds the steps in growing batches: most queries fail, and mostly on the first few. */
    private Optional<Solution> satisfy(Inquiry inquiry, FormulaEncoder encoder, long wanted, List<Step> steps) {
        int from = 0;
        while (true) {
            int to = Math.min(steps.size(), from * 4 + FIRST_BATCH);
            List<Long> parts = new ArrayList<>(List.of(wanted));
            parts.addAll(repeating(steps.subList(from, to), encoder));
            parts.addAll(encoder.domains());
            if (!(inquiry.demand(parts) instanceof Solution solution)) {
                return Optional.empty();
            }
            if (to == steps.size()) {
                return Optional.of(solution);
            }
            from = to;
        }
    }

    private List<Long> repeating(List<Step> steps, FormulaEncoder encoder) {
        return steps.stream()
                .map(step -> encoder.encode(demands.toRepeat(step)))
                .distinct()
                .toList();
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
            if (trace.node(step.selector()).solvable() && trace.reads(step, free)) {
                related.add(step);
            }
        }
        return related;
    }
}
