package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.term.Floats;
import dev.offshoot.worker.trace.term.Term;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** {@code Float}, {@code Double}, and the functions of {@code Math} whose results are exactly specified. */
final class FloatModels {
    private FloatModels() {}

    static void addTo(ModelTable table) {
        for (Class<?> box : new Class<?>[] {Float.class, Double.class}) {
            table.of(box)
                    .add("valueOf floatToIntBits doubleToLongBits", unary(x -> x))
                    .add("floatToRawIntBits doubleToRawLongBits", FloatModels::rawBits)
                    .add("intBitsToFloat longBitsToDouble", call -> call.give(Floats.fromBits(call.number(0))))
                    .add(
                            "<init>",
                            call -> call.kind(1) != 'L'
                                    && call.give(Floats.resized(call.number(1), box == Double.class)))
                    .add("floatValue", unary(x -> Floats.resized(x, false)))
                    .add("doubleValue", unary(x -> Floats.resized(x, true)))
                    .add("longValue", unary(x -> Floats.toInteger(x, true)))
                    .add("intValue", unary(x -> Floats.toInteger(x, false)))
                    .add("shortValue", unary(x -> Floats.toInteger(x, false).signedBits(16)))
                    .add("byteValue", unary(x -> Floats.toInteger(x, false).signedBits(8)))
                    .add("isNaN", unary(Floats::isNaN))
                    .add("isInfinite", unary(Floats::isInfinite))
                    .add("isFinite", unary(Floats::isFinite))
                    .add("equals", ObjectModels::equality)
                    .add("compare compareTo", binary((x, y) -> Floats.rank(x).signumAgainst(Floats.rank(y))))
                    .add("sum", binary(Floats::add))
                    .add("min", binary(FloatModels::min))
                    .add("max", binary(FloatModels::max));
        }
        for (Class<?> box : new Class<?>[] {Integer.class, Long.class, Short.class, Byte.class}) {
            table.of(box)
                    .add("floatValue", call -> call.give(Floats.fromInteger(call.number(0), false)))
                    .add("doubleValue", call -> call.give(Floats.fromInteger(call.number(0), true)));
        }
        for (Class<?> type : new Class<?>[] {Math.class, StrictMath.class}) {
            table.of(type)
                    .overload("abs", unary(Floats::magnitude))
                    .overload("min", binary(FloatModels::min))
                    .overload("max", binary(FloatModels::max))
                    .add("signum", unary(FloatModels::signum))
                    .add("floor", unary(Floats::floor))
                    .add("ceil", unary(Floats::ceiling))
                    .add("rint", unary(Floats::nearestWhole))
                    .add("round", unary(FloatModels::round))
                    .add("sqrt", unary(Floats::squareRoot));
        }
    }

    private static Model unary(UnaryOperator<Term> function) {
        return call -> call.count() == 1 && call.isFloating(0) && call.give(function.apply(call.number(0)));
    }

    private static Model binary(BinaryOperator<Term> function) {
        return call -> call.isFloating(0) && call.give(function.apply(call.number(0), call.number(1)));
    }

    /** Which NaN an operation gives is left to the processor. */
    private static boolean rawBits(Call call) {
        Term isNumber = Floats.isNaN(call.number(0)).not();
        call.assume(isNumber);
        return isNumber.value != 0 && call.give(call.number(0));
    }

    private static Term min(Term x, Term y) {
        Term ordered = Floats.rank(x).lessThan(Floats.rank(y)).choose(x, y);
        return Floats.isNaN(x).choose(x, Floats.isNaN(y).choose(y, ordered));
    }

    private static Term max(Term x, Term y) {
        return Floats.rank(x).lessThan(Floats.rank(y)).choose(y, x);
    }

    private static Term signum(Term x) {
        Term unit = Floats.isNegative(x).choose(Floats.constant(-1, x.wide), Floats.constant(1, x.wide));
        return Floats.isNaN(x).or(Floats.magnitude(x).is(0)).choose(x, unit);
    }

    /** Not the floor of {@code x + 0.5}: that sum may itself be rounded up to the next whole number. */
    private static Term round(Term x) {
        Term floor = Floats.floor(x);
        Term up = Floats.compare(Floats.subtract(x, floor), Floats.constant(0.5, x.wide), -1)
                .atLeast(0);
        return Floats.toInteger(floor, x.wide).plus(x.wide ? up.widened() : up);
    }
}
