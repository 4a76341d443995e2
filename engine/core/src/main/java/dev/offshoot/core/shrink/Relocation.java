package dev.offshoot.core.shrink;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Moves a driver to another test class. */
final class Relocation {
    /** So few statements show no kinship with a seed, unless they may become one of its rows. */
    private static final int LONGEST_FRAGMENT = 2;

    private Relocation() {}

    /** Whether its focus makes a call of the seed's own body on the seed's object, and the seed wrote most of its other calls too. */
    static boolean isStillAClone(Driver driver) {
        List<Expr> calls = driver.walk().filter(Call.class::isInstance).toList();
        Statement.Origin origin = driver.focus().origin();
        return (driver.size() > LONGEST_FRAGMENT || driver.growsFromRows())
                && calls.stream().filter(Exprs::fromSeed).count() * 2 >= calls.size()
                && (origin == null || origin.spelledOut())
                && driver.focusCall()
                        .filter(call -> call.text().fromSeed() && Exprs.fromSeed(call.root()))
                        .isPresent();
    }

    /** Empty for a driver that needs its host. */
    static Optional<Driver> to(Host home, Driver driver) {
        Variable target = driver.focus().target();
        boolean needsHost = driver.statements().stream()
                        .anyMatch(statement -> statement.prefix().bound() || statement.role() == Statement.Role.ASSIGN)
                || driver.walk().anyMatch(expr -> {
                    Text text = expr instanceof Hole ? null : Exprs.textOf(expr);
                    return (expr instanceof Variable variable && !variable.local()) || (text != null && text.bound());
                });
        if (needsHost || (target != null && !target.local())) {
            return Optional.empty();
        }
        var syntax = new Syntax(home);
        List<Statement> statements = new ArrayList<>();
        for (Statement statement : driver.statements()) {
            Expr value = Exprs.borrow(statement.value(), Hole::id);
            statements.add(
                    statement.role() == Statement.Role.DECLARE
                            ? syntax.declare(Objects.requireNonNull(statement.target()), value)
                            : statement.with(value).from(null));
        }
        return Optional.of(new Driver(home, null, statements));
    }
}
