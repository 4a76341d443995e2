package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Meets a demand that computes with floats by moving one number at a time, and evaluating. The circuit of one product
 * of doubles is already more than a query's work allows, while most such conditions turn at a single point.
 */
final class LineSearch {
    /** How many nodes may be evaluated, over all the values that are tried. */
    private static final int WORK_LIMIT = 200_000;

    private static final int CONSTANT_LIMIT = 16;

    private final Z3 z3;
    private final Trace trace;
    private final FormulaEncoder encoder;
    private final Deadline deadline;
    private int work;

    LineSearch(Z3 z3, Trace trace, Inputs free, Deadline deadline) {
        this.z3 = z3;
        this.trace = trace;
        this.encoder = new FormulaEncoder(z3, trace, free, false);
        this.deadline = deadline;
    }

    /** Values that meet the demand and repeat the earlier steps. Empty, too, if none of them computes with floats. */
    Optional<List<Object>> solve(Demand demand, List<Demand> earlier) {
        List<Long> conditions = new ArrayList<>(List.of(encoder.encode(demand)));
        List<Long> constants =
                encoder.constants().stream().limit(CONSTANT_LIMIT).toList();
        earlier.forEach(step -> conditions.add(encoder.encode(step)));
        if (!encoder.computesWithFloats()) {
            return Optional.empty();
        }
        conditions.addAll(encoder.domains());
        List<Long> crossed = List.of(encoder.crossing(demand));
        for (Variable variable : encoder.variables().keySet()) {
            if (variable.kind() != Op.HOLE || variable.textual()) {
                continue;
            }
            LongPredicate works = value -> holds(conditions, variable, value);
            OptionalLong found = edgeOf(variable, constants, value -> holds(crossed, variable, value), works);
            if (found.isPresent()) {
                long value = variable.floating()
                        ? new PlainFloat(variable).insteadOf(found.getAsLong(), works)
                        : found.getAsLong();
                return Optional.of(ValueChanges.apply(trace.values(), Map.of(variable, value)));
            }
        }
        return Optional.empty();
    }

    /** Where the demand alone turns, if that works; else the edge of any stretch that works. */
    private static OptionalLong edgeOf(
            Variable variable, List<Long> constants, LongPredicate crossed, LongPredicate works) {
        OptionalLong turn = firstEdge(variable, constants, crossed);
        return turn.isPresent() && works.test(turn.getAsLong()) ? turn : firstEdge(variable, constants, works);
    }

    private static OptionalLong firstEdge(Variable variable, List<Long> constants, LongPredicate test) {
        return LongStream.concat(steps(variable), constants.stream().mapToLong(Long::longValue))
                .filter(value -> variable.least() <= value && value <= variable.greatest())
                .filter(test)
                .limit(1)
                .map(value -> Bisection.edge(variable, variable.old(), value, test))
                .findFirst();
    }

    private static LongStream steps(Variable variable) {
        if (variable.floating()) {
            return new PlainFloat(variable).landmarks();
        }
        return IntStream.range(0, variable.bits() / 2)
                .mapToLong(power -> 1L << (2 * power))
                .flatMap(step -> LongStream.of(variable.old() + step, variable.old() - step));
    }

    /** Whether some conditions hold when one variable is changed. False once the work or the time is spent. */
    private boolean holds(List<Long> conditions, Variable changed, long value) {
        work += encoder.size();
        if (work > WORK_LIMIT || deadline.expired()) {
            work = WORK_LIMIT;
            return false;
        }
        return Solution.assigning(
                        z3, encoder.variables(), variable -> variable.equals(changed) ? value : variable.old())
                .satisfies(z3, conditions);
    }
}
