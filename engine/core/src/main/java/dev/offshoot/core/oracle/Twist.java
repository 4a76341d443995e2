package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.worker.EnumValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;

/** The same driver with other arguments in its covering call. What then comes out differently depends on that call. */
final class Twist {
    private static final int ROOMY = 80;

    private Twist() {}

    /** Empty when the call has no holes among its arguments. */
    static Optional<Driver> of(Driver observing, Optional<Call> subject) {
        Set<Integer> ids = subject.stream()
                .flatMap(call -> call.arguments().stream())
                .flatMap(Expr::walk)
                .filter(Hole.class::isInstance)
                .map(hole -> ((Hole) hole).id())
                .collect(Collectors.toSet());
        return ids.isEmpty()
                ? Optional.empty()
                : Optional.of(observing.rewrite(
                        expr -> expr instanceof Hole hole && ids.contains(hole.id()) ? hole.with(other(hole)) : expr));
    }

    /** A text of many short lines was mostly wrapped at a width that was cut down too far. Tries each such number large. */
    static List<Observation> roomier(Option option) {
        boolean cramped = option.check() instanceof Check.Returns returns
                && returns.value() instanceof Observed.Scalar scalar
                && scalar.value() instanceof String text
                && text.lines().count() > Math.max(3, text.length() / 6);
        Driver driver = option.written();
        return driver.holes().stream()
                .filter(hole ->
                        cramped && !hole.keepsSeedValue() && hole.value() instanceof Integer number && number < ROOMY)
                .map(hole -> driver.rewrite(
                        expr -> expr instanceof Hole same && same.id() == hole.id() ? same.with(ROOMY) : expr))
                .map(wider -> new Observation(wider, option.merit(), null))
                .toList();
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
