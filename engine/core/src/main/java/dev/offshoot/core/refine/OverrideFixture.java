package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.seed.Fixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the clone its own copy of a field's set-up, since the shared one must not be edited. */
final class OverrideFixture implements Edit {
    private final Function<Host, Fixture> fixtures;

    OverrideFixture(Function<Host, Fixture> fixtures) {
        this.fixtures = fixtures;
    }

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 0 : 0.7;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Driver driver = attempt.driver();
        Fixture fixture = fixtures.apply(driver.host());
        Place place = attempt.pickPlace(found -> found.expr() instanceof Variable field
                && fixture.standIns().get(field.name()) instanceof Variable standIn
                && driver.localsBefore(driver.size()).stream().noneMatch(standIn::is));
        if (place == null) {
            return null;
        }
        var field = (Variable) place.expr();
        var standIn = (Variable) Objects.requireNonNull(fixture.standIns().get(field.name()));
        List<Statement> statements = setUpOf(standIn, fixture.driver());
        statements.addAll(
                driver.rewrite(expr -> field.is(expr) ? standIn : expr).statements());
        return driver.with(statements);
    }

    /** The statements that make or touch a variable, and those that they need. */
    private static List<Statement> setUpOf(Variable variable, Driver fixture) {
        List<Variable> needed = new ArrayList<>(List.of(variable));
        List<Statement> kept = new ArrayList<>();
        for (int i = fixture.size() - 1; i >= 0; i--) {
            Statement statement = fixture.statements().get(i);
            Variable declared = statement.declared();
            if (needed.stream()
                    .anyMatch(one -> declared != null ? one.is(declared) : Exprs.uses(statement.value(), one))) {
                kept.add(0, statement.from(null));
                statement
                        .value()
                        .walk()
                        .filter(Variable.class::isInstance)
                        .forEach(used -> needed.add((Variable) used));
            }
        }
        return kept;
    }
}
