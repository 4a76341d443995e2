package dev.offshoot.core.symbolic;

import com.microsoft.z3.enumerations.Z3_decl_kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Puts each constraint in an easier form that means the same, overflow included: {@code 2 * x - x + 0 > 5} becomes
 * {@code x > 5}. An operator that has no rule here stays as it is.
 */
final class Rewriting {
    private final Z3 z3;
    private final Map<Long, Long> rewritten = new HashMap<>();

    Rewriting(Z3 z3) {
        this.z3 = z3;
    }

    /** With each conjunction taken apart; empty if a constraint turns out to be false. */
    Optional<Set<Long>> apply(Set<Long> constraints) {
        Set<Long> parts = new LinkedHashSet<>();
        Set<Long> seen = new HashSet<>(List.of(z3.truth(true)));
        constraints.forEach(constraint -> split(rewrite(constraint), seen, parts));
        return parts.contains(z3.truth(false)) ? Optional.empty() : Optional.of(parts);
    }

    private void split(long condition, Set<Long> seen, Set<Long> parts) {
        if (!seen.add(condition)) {
            return;
        }
        Shape shape = z3.shapeOf(condition);
        if (shape.operator() == Z3_decl_kind.Z3_OP_AND) {
            for (long operand : shape.operands()) {
                split(operand, seen, parts);
            }
        } else if (shape.operator() == Z3_decl_kind.Z3_OP_NOT
                && z3.shapeOf(shape.operand(0)).operator() == Z3_decl_kind.Z3_OP_OR) {
            for (long operand : z3.shapeOf(shape.operand(0)).operands()) {
                split(not(operand), seen, parts);
            }
        } else {
            parts.add(condition);
        }
    }

    /** The tracer bounds the depth of a term, and with it this recursion. */
    private long rewrite(long formula) {
        Long known = rewritten.get(formula);
        if (known == null) {
            Shape shape = z3.shapeOf(formula);
            List<Long> operands = new ArrayList<>();
            for (long operand : shape.operands()) {
                operands.add(rewrite(operand));
            }
            known = byRule(shape, operands)
                    .orElseGet(() -> operands.equals(shape.operands()) ? formula : z3.withOperands(formula, operands));
            rewritten.put(formula, known);
        }
        return known;
    }

    private Optional<Long> byRule(Shape shape, List<Long> of) {
        return switch (shape.operator()) {
            case Z3_OP_NOT -> Optional.of(not(of.get(0)));
            case Z3_OP_AND -> Optional.of(junction(of, true));
            case Z3_OP_OR -> Optional.of(junction(of, false));
            case Z3_OP_ITE -> choice(of.get(0), of.get(1), of.get(2));
            default ->
                of.size() == 2 && z3.shapeOf(of.get(0)).bits() > 0
                        ? onNumbers(shape.operator(), of.get(0), of.get(1))
                        : Optional.empty();
        };
    }

    private Optional<Long> onNumbers(Z3_decl_kind operator, long left, long right) {
        Linear first = Linear.of(z3, left);
        Linear second = Linear.of(z3, right);
        return switch (operator) {
            case Z3_OP_EQ -> equality(left, right).or(() -> equality(right, left));
            case Z3_OP_SLT, Z3_OP_ULT -> less(left, right, operator == Z3_decl_kind.Z3_OP_SLT);
            case Z3_OP_BADD -> first.plus(second).map(sum -> sum.toFormula(z3));
            // A constant less a term would become a product, which is harder.
            case Z3_OP_BSUB ->
                first.factor() == 0 && second.factor() != 0
                        ? Optional.empty()
                        : first.plus(second.times(-1)).map(difference -> difference.toFormula(z3));
            case Z3_OP_BMUL -> first.times(second).map(product -> product.toFormula(z3));
            case Z3_OP_BOR, Z3_OP_BXOR, Z3_OP_BSHL, Z3_OP_BASHR, Z3_OP_BLSHR ->
                is(right, 0) ? Optional.of(left) : Optional.empty();
            case Z3_OP_BAND -> is(right, -1) ? Optional.of(left) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private long not(long condition) {
        Shape shape = z3.shapeOf(condition);
        return switch (shape.operator()) {
            case Z3_OP_NOT -> shape.operand(0);
            case Z3_OP_TRUE -> z3.truth(false);
            case Z3_OP_FALSE -> z3.truth(true);
            default -> z3.not(condition);
        };
    }

    /** A conjunction if {@code all}, and else a disjunction. */
    private long junction(List<Long> conditions, boolean all) {
        Set<Long> open = new LinkedHashSet<>(conditions);
        open.remove(z3.truth(all));
        if (open.contains(z3.truth(!all))) {
            return z3.truth(!all);
        }
        if (open.size() == 1) {
            return open.iterator().next();
        }
        return all ? z3.and(open) : z3.or(open);
    }

    private Optional<Long> choice(long condition, long ifTrue, long ifFalse) {
        if (condition == z3.truth(true) || ifTrue == ifFalse) {
            return Optional.of(ifTrue);
        }
        return condition == z3.truth(false) ? Optional.of(ifFalse) : Optional.empty();
    }

    private Optional<Long> equality(long term, long other) {
        if (term == other) {
            return Optional.of(z3.truth(true));
        }
        if (!z3.shapeOf(other).isConstant()) {
            return Optional.empty();
        }
        Shape shape = z3.shapeOf(term);
        if (shape.isConstant()) {
            return Optional.of(z3.truth(false));
        }
        if (isChoiceOfConstants(shape)) {
            if (shape.operand(1) == other) {
                return Optional.of(shape.operand(0));
            }
            return Optional.of(shape.operand(2) == other ? not(shape.operand(0)) : z3.truth(false));
        }
        // An offset may cross an equals sign, but because of overflow no other comparison.
        Linear linear = Linear.of(z3, term);
        long bare = new Linear(linear.factor(), linear.term(), 0).toFormula(z3);
        return Optional.of(z3.equal(bare, z3.numberLike(term, z3.shapeOf(other).value() - linear.offset())));
    }

    /** The two differ, or the choice would have been rewritten. */
    private boolean isChoiceOfConstants(Shape shape) {
        return shape.operator() == Z3_decl_kind.Z3_OP_ITE
                && z3.shapeOf(shape.operand(1)).isConstant()
                && z3.shapeOf(shape.operand(2)).isConstant();
    }

    private Optional<Long> less(long left, long right, boolean signed) {
        Shape lower = z3.shapeOf(left);
        Shape upper = z3.shapeOf(right);
        if (lower.isConstant() && upper.isConstant()) {
            return Optional.of(z3.truth(
                    signed ? lower.value() < upper.value() : Long.compareUnsigned(lower.value(), upper.value()) < 0));
        }
        return left == right ? Optional.of(z3.truth(false)) : Optional.empty();
    }

    private boolean is(long number, long value) {
        return z3.shapeOf(number).isConstant() && z3.shapeOf(number).value() == value;
    }
}
