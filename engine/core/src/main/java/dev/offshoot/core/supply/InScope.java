package dev.offshoot.core.supply;

import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A local of the driver, or a field of its host. */
final class InScope implements Source {

    @Override
    public double weight() {
        return 5;
    }

    @Override
    public @Nullable Expr make(Wish wish, Maker maker) {
        List<Variable> fitting = maker.scope().stream()
                .filter(variable -> maker.types().assignable(variable.type(), wish.type()))
                .toList();
        return Weighted.of(fitting, variable -> maker.driver().usesOf(variable) > 0 || variable.local() ? 4 : 1)
                .pick(maker.random());
    }
}
