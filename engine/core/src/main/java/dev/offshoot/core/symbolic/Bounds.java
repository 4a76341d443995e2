package dev.offshoot.core.symbolic;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Reads a constraint as the values that it leaves to one term. */
final class Bounds {
    record Bound(long term, Ranges values) {
        Bound negated() {
            return new Bound(term, values.complement());
        }
    }

    private final Z3 z3;
    private final Map<Long, Bound> known = new HashMap<>();

    Bounds(Z3 z3) {
        this.z3 = z3;
    }

    /** A constraint that is no comparison of one term with constants is its own term, of one bit. */
    Bound of(long constraint) {
        Bound bound = known.get(constraint);
        if (bound == null) {
            bound = read(constraint).orElseGet(() -> new Bound(constraint, Ranges.only(0, 1)));
            known.put(constraint, bound);
        }
        return bound;
    }

    private Optional<Bound> read(long constraint) {
        Shape shape = z3.shapeOf(constraint);
        return switch (shape.operator()) {
            case Z3_OP_NOT -> Optional.of(of(shape.operand(0)).negated());
            case Z3_OP_AND -> joining(shape, Ranges::and);
            case Z3_OP_OR -> joining(shape, Ranges::or);
            case Z3_OP_EQ ->
                equality(shape.operand(0), shape.operand(1)).or(() -> equality(shape.operand(1), shape.operand(0)));
            case Z3_OP_SLT -> less(shape.operand(0), shape.operand(1), true);
            case Z3_OP_ULT -> less(shape.operand(0), shape.operand(1), false);
            case Z3_OP_SLEQ -> less(shape.operand(1), shape.operand(0), true).map(Bound::negated);
            case Z3_OP_SGEQ -> less(shape.operand(0), shape.operand(1), true).map(Bound::negated);
            default -> Optional.empty();
        };
    }

    private Optional<Bound> joining(Shape shape, BinaryOperator<Ranges> join) {
        Bound joined = null;
        for (long operand : shape.operands()) {
            Bound part = of(operand);
            if (joined != null && joined.term() != part.term()) {
                return Optional.empty();
            }
            joined = joined == null ? part : new Bound(part.term(), join.apply(joined.values(), part.values()));
        }
        return Optional.ofNullable(joined);
    }

    private Optional<Bound> equality(long term, long constant) {
        Shape shape = z3.shapeOf(constant);
        return shape.isConstant()
                ? Optional.of(new Bound(term, Ranges.only(shape.value(), shape.bits())))
                : Optional.empty();
    }

    private Optional<Bound> less(long left, long right, boolean signed) {
        Shape lower = z3.shapeOf(left);
        Shape upper = z3.shapeOf(right);
        if (upper.isConstant()) {
            return Optional.of(new Bound(left, Ranges.below(upper.value(), upper.bits(), signed)));
        }
        if (lower.isConstant()) {
            Ranges upTo =
                    Ranges.below(lower.value(), lower.bits(), signed).or(Ranges.only(lower.value(), lower.bits()));
            return Optional.of(new Bound(right, upTo.complement()));
        }
        return Optional.empty();
    }
}
