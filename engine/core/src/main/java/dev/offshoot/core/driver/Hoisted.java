package dev.offshoot.core.driver;

import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** A driver in which an expression has a variable, so that further statements can use the same object. */
public record Hoisted(Driver driver, Variable variable, int declaredAt) {

    /** Empty when the expression's type cannot be written in the host. A variable is its own result. */
    public static Optional<Hoisted> of(Driver driver, Place place, Ids ids) {
        Statement statement = driver.statements().get(place.statement());
        if (place.expr() instanceof Variable variable) {
            return Optional.of(new Hoisted(driver, variable, place.statement() - 1));
        }
        if (place.path().isEmpty() && statement.target() != null) {
            return Optional.of(new Hoisted(driver, statement.target(), place.statement()));
        }
        TypeMirror type = place.expr().type();
        if (Snippet.isNull(place.expr())
                || !driver.host().types().nameable(type, driver.host().packageName())) {
            return Optional.empty();
        }
        var variable = Variable.local(Syntax.variableName(type), ids.next(), type);
        Statement declaration = new Syntax(driver.host()).declare(variable, place.expr());
        Driver hoisted = place.path().isEmpty()
                ? driver.set(place.statement(), declaration)
                : driver.replace(place, variable).insert(place.statement(), declaration);
        return Optional.of(new Hoisted(hoisted, variable, place.statement()));
    }
}
