package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A driver whose focus is something that a test could assert on.
 *
 * @param appeal how well that speaks of the covered code, before its value is known
 * @param control the same driver without the covering call, which shows whether that call made a difference
 */
record Observation(Driver driver, double appeal, @Nullable Driver control) {

    /** The same set-up, looking at an expression around this one's. */
    Observation around(double newAppeal, Expr wider) {
        UnaryOperator<Driver> widen = old -> old.set(old.size() - 1, old.focus().with(wider));
        return new Observation(widen.apply(driver), newAppeal, control == null ? null : widen.apply(control));
    }
}
