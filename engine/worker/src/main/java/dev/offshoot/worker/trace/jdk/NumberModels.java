package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Boxes, and the integer functions of {@code Math} and the box classes. */
final class NumberModels {
    private NumberModels() {}

    static void addTo(ModelTable table) {
        for (Class<?> box :
                new Class<?>[] {Integer.class, Long.class, Short.class, Byte.class, Character.class, Boolean.class}) {
            table.of(box)
                    .add("valueOf booleanValue charValue", unary(x -> x))
                    .add("<init>", call -> call.kind(1) != 'L' && call.give(call.number(1)))
                    .add("intValue", unary(NumberModels::asInt))
                    .add("longValue", unary(NumberModels::asLong))
                    .add("shortValue", unary(x -> asInt(x).signedBits(16)))
                    .add("byteValue", unary(x -> asInt(x).signedBits(8)))
                    .add("equals", ObjectModels::equality)
                    .add("compare compareTo", binary(Term::minus));
        }
        for (Class<?> box : new Class<?>[] {Integer.class, Long.class}) {
            table.of(box)
                    .add("compare compareTo", binary(Term::signumAgainst))
                    .add("compareUnsigned", binary(NumberModels::compareUnsigned))
                    .add("signum", unary(x -> x.signumAgainst(Term.constant(0, x.wide))))
                    .add("bitCount", unary(NumberModels::bitCount))
                    .add("rotateLeft", binary(NumberModels::rotateLeft))
                    .add("rotateRight", binary((x, distance) -> rotateLeft(x, distance.negated())))
                    .add("sum", binary(Term::plus))
                    .add("min", binary(NumberModels::min))
                    .add("max", binary(NumberModels::max));
        }
        table.of(Byte.class).add("toUnsignedInt", unary(x -> x.apply(Op.AND, 0xFF)));
        table.of(Short.class).add("toUnsignedInt", unary(x -> x.apply(Op.AND, 0xFFFF)));
        table.of(Integer.class).add("toUnsignedLong", unary(x -> x.widened().apply(Op.AND, 0xFFFF_FFFFL)));
        table.of(Math.class)
                .add("min", binary(NumberModels::min))
                .add("max", binary(NumberModels::max))
                .add("abs", unary(x -> x.atLeast(0).choose(x, x.negated())))
                .add("addExact", partial(Term::plus, NumberModels::sumFits))
                .add("subtractExact", partial(Term::minus, NumberModels::differenceFits))
                .add("multiplyExact", partial((x, y) -> x.apply(Op.MULTIPLY, y), NumberModels::productFits))
                .add(
                        "incrementExact",
                        partialUnary(
                                x -> x.apply(Op.ADD, 1),
                                x -> isLeast(x.apply(Op.ADD, 1)).not()))
                .add(
                        "decrementExact",
                        partialUnary(
                                x -> x.apply(Op.SUBTRACT, 1), x -> isLeast(x).not()))
                .add("negateExact", partialUnary(Term::negated, x -> isLeast(x).not()))
                .add("toIntExact", partialUnary(Term::narrowed, x -> x.within(Integer.MIN_VALUE, Integer.MAX_VALUE)))
                .add(
                        "floorMod",
                        partial(NumberModels::floorMod, (x, y) -> y.is(0).not()))
                .add(
                        "floorDiv",
                        partial(NumberModels::floorDiv, (x, y) -> y.is(0).not()));
    }

    static boolean takesIntegers(Call call, int count) {
        for (int argument = 0; argument < call.count(); argument++) {
            if (call.isFloating(argument) || (call.kind(argument) == 'L' && !Scalars.isScalar(call.object(argument)))) {
                return false;
            }
        }
        return call.count() == count;
    }

    private static Model unary(UnaryOperator<Term> function) {
        return call -> takesIntegers(call, 1) && call.give(function.apply(call.number(0)));
    }

    private static Model binary(BinaryOperator<Term> function) {
        return call -> takesIntegers(call, 2) && call.give(function.apply(call.number(0), call.number(1)));
    }

    /** One that throws unless a condition holds. The overloads that mix a long and an int are left out. */
    private static Model partial(BinaryOperator<Term> function, BinaryOperator<Term> defined) {
        return call -> {
            if (!takesIntegers(call, 2) || call.kind(0) != call.kind(1)) {
                return false;
            }
            call.assume(defined.apply(call.number(0), call.number(1)));
            return call.give(function.apply(call.number(0), call.number(1)));
        };
    }

    private static Model partialUnary(UnaryOperator<Term> function, UnaryOperator<Term> defined) {
        return call -> {
            call.assume(defined.apply(call.number(0)));
            return call.give(function.apply(call.number(0)));
        };
    }

    private static Term isLeast(Term x) {
        return x.is(x.wide ? Long.MIN_VALUE : Integer.MIN_VALUE);
    }

    private static Term sumFits(Term x, Term y) {
        return x.plus(y).lessThan(x).is(y.apply(Op.LESS, 0));
    }

    private static Term differenceFits(Term x, Term y) {
        return x.lessThan(x.minus(y)).is(y.apply(Op.LESS, 0));
    }

    private static Term productFits(Term x, Term y) {
        if (!x.wide) {
            return x.widened().apply(Op.MULTIPLY, y.widened()).within(Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        Term divisor = y.is(0).choose(Term.constant(1, true), y);
        return x.apply(Op.MULTIPLY, divisor)
                .apply(Op.DIVIDE, divisor)
                .is(x)
                .and(isLeast(x).and(y.is(-1)).not());
    }

    private static Term asInt(Term number) {
        return number.wide ? number.narrowed() : number;
    }

    private static Term asLong(Term number) {
        return number.wide ? number : number.widened();
    }

    private static Term min(Term x, Term y) {
        return x.lessThan(y).choose(x, y);
    }

    private static Term max(Term x, Term y) {
        return x.lessThan(y).choose(y, x);
    }

    private static Term compareUnsigned(Term x, Term y) {
        return x.apply(Op.BELOW, y).choose(Term.of(-1), x.is(y).not());
    }

    private static Term rotateLeft(Term x, Term distance) {
        return x.shift(Op.SHIFT_LEFT, distance).apply(Op.OR, x.shift(Op.SHIFT_RIGHT_UNSIGNED, distance.negated()));
    }

    private static Term bitCount(Term x) {
        Term count = Term.of(0);
        for (int bit = 0; bit < (x.wide ? 64 : 32); bit++) {
            count = count.plus(asInt(x.apply(Op.SHIFT_RIGHT_UNSIGNED, bit)).apply(Op.AND, 1));
        }
        return count;
    }

    private static Term floorMod(Term x, Term y) {
        Term remainder = x.apply(Op.REMAINDER, y);
        return roundsUp(x, y).choose(remainder.plus(y), remainder);
    }

    private static Term floorDiv(Term x, Term y) {
        Term quotient = x.apply(Op.DIVIDE, y);
        return roundsUp(x, y).choose(quotient.apply(Op.SUBTRACT, 1), quotient);
    }

    /** Whether Java's division, which rounds toward zero, gives more than the floor. */
    private static Term roundsUp(Term x, Term y) {
        return x.apply(Op.REMAINDER, y).is(0).not().and(x.apply(Op.XOR, y).apply(Op.LESS, 0));
    }
}
