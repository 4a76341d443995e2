package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import java.util.Optional;

/** A number as {@code factor * term + offset}, in arithmetic that wraps around at its width. A constant's factor is 0. */
record Linear(long factor, long term, long offset) {
    /** Reads the form that {@link #toFormula} writes. Anything else is a term. */
    static Linear of(Z3 z3, long formula) {
        Shape shape = z3.shapeOf(formula);
        if (shape.isConstant()) {
            return new Linear(0, formula, shape.value());
        }
        Linear itself = new Linear(1, formula, 0);
        if (shape.operands().size() != 2 || !z3.shapeOf(shape.operand(1)).isConstant()) {
            return itself;
        }
        long constant = z3.shapeOf(shape.operand(1)).value();
        return switch (shape.operator()) {
            case Z3_OP_BMUL -> new Linear(constant, shape.operand(0), 0);
            case Z3_OP_BADD -> {
                Linear scaled = of(z3, shape.operand(0));
                yield new Linear(scaled.factor, scaled.term, scaled.offset + constant);
            }
            default -> itself;
        };
    }

    /** Empty if the sum has two terms. */
    Optional<Linear> plus(Linear other) {
        return factor == 0 || other.factor == 0 || term == other.term
                ? Optional.of(new Linear(factor + other.factor, factor == 0 ? other.term : term, offset + other.offset))
                : Optional.empty();
    }

    /** Empty unless one of the two is a constant. */
    Optional<Linear> times(Linear other) {
        if (other.factor == 0) {
            return Optional.of(times(other.offset));
        }
        return factor == 0 ? Optional.of(other.times(offset)) : Optional.empty();
    }

    Linear times(long constant) {
        return new Linear(factor * constant, term, offset * constant);
    }

    long toFormula(Z3 z3) {
        int bits = z3.shapeOf(term).bits();
        if (Shape.wrap(factor, bits) == 0) {
            return z3.numberLike(term, offset);
        }
        long scaled =
                Shape.wrap(factor, bits) == 1 ? term : z3.apply(Native::mkBvmul, term, z3.numberLike(term, factor));
        return Shape.wrap(offset, bits) == 0 ? scaled : z3.apply(Native::mkBvadd, scaled, z3.numberLike(term, offset));
    }
}
