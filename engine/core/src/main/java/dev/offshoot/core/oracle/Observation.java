package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import java.util.Optional;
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
        Expr looked = driver.focus().value();
        return new Observation(
                lookingAt(wider, driver),
                newAppeal,
                Optional.ofNullable(control)
                        .map(other -> lookingAt(
                                wider.rewrite(expr ->
                                        expr.equals(looked) ? other.focus().value() : expr),
                                other))
                        .orElse(null));
    }

    private static Driver lookingAt(Expr expr, Driver in) {
        return in.set(in.size() - 1, in.focus().with(expr));
    }
}
