package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes one growing set of constraints through the chosen optimizations to Z3, and then to its smallest edit. */
final class Inquiry implements AutoCloseable {
    private final Solver solver;
    private final Optimizers optimizers;
    private final Deadline deadline;
    private final Checker checker;
    private final List<Long> wishes;
    private final Map<Variable, Long> variables;
    private final List<List<Long>> batches = new ArrayList<>();
    private final Set<Long> asked = new LinkedHashSet<>();
    private Set<Long> prepared = Set.of();

    /** The map of variables may grow as constraints are encoded. */
    Inquiry(Solver solver, Map<Variable, Long> variables, List<Long> wishes, Deadline deadline) {
        this.solver = solver;
        this.optimizers = solver.optimizers();
        this.variables = variables;
        this.wishes = wishes;
        this.deadline = deadline;
        this.checker = new Checker(solver.z3(), deadline);
    }

    /** Adds constraints, and answers for all so far. */
    Answer demand(List<Long> more) {
        batches.add(more.stream().filter(asked::add).toList());
        Optional<Set<Long>> easier = Optional.of(asked);
        if (solver.uses(Optimization.REWRITING)) {
            easier = easier.flatMap(optimizers.rewriting()::apply);
        }
        if (solver.uses(Optimization.SIMPLIFICATION)) {
            easier = easier.flatMap(optimizers.simplification()::apply);
        }
        if (easier.isEmpty()) {
            return Answer.Failure.UNSATISFIABLE;
        }
        prepared = easier.get();
        Decider decider = solver.uses(Optimization.CACHING)
                ? constraints -> optimizers.cache().decide(constraints, checker, deadline)
                : checker;
        return solver.uses(Optimization.INDEPENDENCE)
                ? optimizers
                        .independence()
                        .decide(prepared, Solution.assigning(solver.z3(), variables, Variable::old), decider)
                : decider.decide(prepared);
    }

    /** The variables that must change, with their new values, given the answer to the last demand. */
    Map<Variable, Long> smallestEdit(Solution solution) {
        var narrowing = new AnswerCache.Narrowing(Set.copyOf(prepared), wishes, List.copyOf(variables.keySet()));
        boolean caching = solver.uses(Optimization.CACHING);
        Optional<Map<Variable, Long>> known = caching ? optimizers.cache().editFor(narrowing) : Optional.empty();
        if (known.isPresent()) {
            return known.get();
        }
        Query query = checker.solved(prepared, solution);
        query.keepMostOf(wishes);
        Map<Variable, Long> edit = new SmallestEdit(solver.z3(), query, variables).find();
        if (caching && !query.gaveUp()) {
            optimizers.cache().rememberEdit(narrowing, edit);
        }
        return edit;
    }

    Effort effort() {
        return checker.effort();
    }

    @Override
    public void close() {
        checker.close();
        solver.listener().accept(new Question(batches, wishes, variables));
    }
}
