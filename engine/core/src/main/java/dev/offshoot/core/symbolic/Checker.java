package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.Deadline;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts sets of constraints to Z3. One query serves for as long as each set contains the one before. */
final class Checker implements Decider, AutoCloseable {
    private final Z3 z3;
    private final Deadline deadline;
    private Set<Long> held = Set.of();
    private @Nullable Query query;
    private Effort ofClosedQueries = Effort.NONE;

    Checker(Z3 z3, Deadline deadline) {
        this.z3 = z3;
        this.deadline = deadline;
    }

    @Override
    public Answer decide(Set<Long> constraints) {
        Query fitting = queryWithin(constraints);
        if (fitting.demand(hold(constraints))) {
            return Solution.in(z3, fitting.model());
        }
        boolean gaveUp = fitting.gaveUp();
        close();
        return gaveUp ? Answer.Failure.GAVE_UP : Answer.Failure.UNSATISFIABLE;
    }

    /** A query that holds these constraints and a solution of them, without a check. */
    Query solved(Set<Long> constraints, Solution solution) {
        if (query != null && held.equals(constraints)) {
            return query;
        }
        Query fitting = queryWithin(constraints);
        fitting.require(hold(constraints));
        fitting.adopt(solution.newModel(z3));
        return fitting;
    }

    private Query queryWithin(Set<Long> constraints) {
        if (!constraints.containsAll(held)) {
            close();
        }
        if (query == null) {
            query = new Query(z3, deadline);
        }
        return query;
    }

    /** Returns what the query still lacks. */
    private long hold(Set<Long> constraints) {
        long added =
                z3.and(constraints.stream().filter(one -> !held.contains(one)).toList());
        held = Set.copyOf(constraints);
        return added;
    }

    Effort effort() {
        return query == null ? ofClosedQueries : ofClosedQueries.plus(new Effort(query.work(), query.checks()));
    }

    @Override
    public void close() {
        if (query != null) {
            ofClosedQueries = effort();
            query.close();
            query = null;
            held = Set.of();
        }
    }
}
