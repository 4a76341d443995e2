package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import java.util.Optional;

/**
 * Two assertions in one driver.
 *
 * @param earlier the one that is made first
 * @param at the statement that it is about; the later one is about the focus
 */
record Pairing(Driver driver, Option earlier, int at, Option later) {

    /** Empty when they need different set-ups. */
    static Optional<Pairing> of(Option one, Option other, Driver covering, Ids ids) {
        return sameSetUp(one, other, ids)
                .or(() -> resultThenState(one, other, covering))
                .or(() -> resultThenState(other, one, covering));
    }

    /** What both look into is computed once. */
    private static Optional<Pairing> sameSetUp(Option one, Option other, Ids ids) {
        Driver first = one.trial().driver();
        Driver second = other.trial().driver();
        int last = first.size() - 1;
        if (!first.first(last).equals(second.first(second.size() - 1))) {
            return Optional.empty();
        }
        Place shared = first.places().stream()
                .filter(place ->
                        place.statement() == last && place.path().stream().allMatch(child -> child == 0))
                .filter(place -> place.expr() instanceof Call
                        && second.focus().value().walk().anyMatch(place.expr()::equals))
                .findFirst()
                .orElse(null);
        if (shared == null) {
            return Optional.of(new Pairing(first.append(second.focus()), one, last, other));
        }
        return Hoisted.of(first, shared, ids)
                .filter(hoisted -> !shared.path().isEmpty())
                .map(hoisted -> new Pairing(
                        hoisted.driver()
                                .append(Statement.checked(
                                        replaced(second.focus().value(), shared.expr(), hoisted.variable()))),
                        one,
                        last + 1,
                        other));
    }

    /** The covering call, which the look at the state makes for its effect alone, is asserted on too. */
    private static Optional<Pairing> resultThenState(Option result, Option state, Driver covering) {
        Driver looking = state.trial().driver();
        Statement asserted = result.trial().driver().focus();
        int at = looking.size() - 2;
        if (at < 0
                || result.trial().driver().size() != covering.size()
                || looking.size() == covering.size()
                || looking.statements().get(at).target() != null) {
            return Optional.empty();
        }
        Expr call = looking.statements().get(at).value();
        Statement checked =
                asserted.with(replaced(asserted.value(), covering.focus().value(), call));
        return Optional.of(new Pairing(looking.set(at, checked), result, at, state));
    }

    private static Expr replaced(Expr in, Expr old, Expr replacement) {
        return in.rewrite(expr -> expr.equals(old) ? replacement : expr);
    }
}
