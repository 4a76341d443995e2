package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.worker.EnumValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The same driver with other arguments in its covering call. What then comes out differently depends on that call. */
final class Twist {
    private static final int ROOMY = 80;
    private static final int SMALL = 3;

    private Twist() {}

    /** Empty when the call has no holes among its arguments. */
    static Optional<Driver> of(Driver observing, Optional<Call> subject) {
        Set<Integer> ids = holesIn(subject);
        return ids.isEmpty()
                ? Optional.empty()
                : Optional.of(observing.rewrite(
                        expr -> expr instanceof Hole hole && ids.contains(hole.id()) ? hole.with(other(hole)) : expr));
    }

    /** Whether a driver that lacks the call looks at one of its arguments, which a twist changes by itself. */
    static boolean showsWithoutTheCall(Driver control, Optional<Call> subject) {
        Set<Integer> ids = holesIn(subject);
        Expr looked = control.focus().value();
        return control.statements().stream()
                .filter(statement -> statement.target() != null && Exprs.uses(looked, statement.target()))
                .flatMap(statement -> statement.value().walk())
                .anyMatch(expr -> expr instanceof Hole hole && ids.contains(hole.id()));
    }

    private static Set<Integer> holesIn(Optional<Call> subject) {
        return subject.stream()
                .flatMap(call -> call.arguments().stream())
                .flatMap(Expr::walk)
                .filter(Hole.class::isInstance)
                .map(hole -> ((Hole) hole).id())
                .collect(Collectors.toSet());
    }

    /** Other numbers in the input, where they may turn a text that nobody would read into one that they would. */
    static List<Observation> resized(Driver driver, @Nullable Observed value, double appeal) {
        return value instanceof Observed.Scalar scalar && scalar.value() instanceof String text
                ? Stream.concat(roomier(driver, text), smaller(driver, text))
                        .map(other -> new Observation(other, appeal, null))
                        .toList()
                : List.of();
    }

    /** A long text may be so because of a large number in the input. Tries each such number small. */
    private static Stream<Driver> smaller(Driver driver, String text) {
        return driver.holes().stream()
                .filter(hole ->
                        hole.value() instanceof Integer number && number > 2 * ROOMY && text.length() > 2 * ROOMY)
                .map(hole -> with(driver, hole, SMALL));
    }

    /** A text of many short lines was mostly wrapped at a width that was cut down too far. Tries each such number large. */
    private static Stream<Driver> roomier(Driver driver, String text) {
        boolean cramped = text.lines().count() > Math.max(2, text.length() / 6);
        return driver.holes().stream()
                .filter(hole ->
                        cramped && !hole.keepsSeedValue() && hole.value() instanceof Integer number && number < ROOMY)
                .map(hole -> with(driver, hole, ROOMY));
    }

    /** With another value in one hole, as ordinary as can be. */
    static Driver neutral(Driver driver, Hole hole) {
        Object value = hole.value();
        Object ordinary = value instanceof Number
                ? Hole.convert(2, hole.type().getKind())
                : value instanceof Character ? (Object) 'b' : value instanceof String ? "b" : value;
        return with(driver, hole, ordinary.equals(value) ? other(hole) : ordinary);
    }

    private static Driver with(Driver driver, Hole hole, Object value) {
        return driver.rewrite(expr -> expr instanceof Hole same && same.id() == hole.id() ? same.with(value) : expr);
    }

    private static Object other(Hole hole) {
        Object value = hole.value();
        if (value instanceof Boolean truth) {
            return !truth;
        }
        if (value instanceof EnumValue constant) {
            return new EnumValue((constant.ordinal() + 1) % constant.count(), constant.count());
        }
        if (value instanceof String text) {
            return text + "a";
        }
        return Hole.convert(
                (Double) Hole.convert(value, TypeKind.DOUBLE) + 1, hole.type().getKind());
    }
}
