package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A call that gives back its receiver or a changed copy, as a builder's steps do. Its result alone says nothing of it. */
public record BuilderStep(Call call, Expr receiver) {
    private static final List<String> SAME = List.of("", " == ", "");
    private static final int OTHER_STARTS = 2;

    public static Optional<BuilderStep> of(Call call, TypeSystem types) {
        return Optional.ofNullable(call.receiver())
                .filter(receiver -> !types.isJdk(call.member().element())
                        && !call.member().name().matches("clone|copy")
                        && types.isA(call.type(), call.member().owner())
                        && types.assignable(receiver.type(), call.type()))
                .map(receiver -> new BuilderStep(call, receiver));
    }

    /** Whether an expression asks if a step gave back its own receiver. */
    public static boolean asksIfSame(Expr expr) {
        return expr instanceof Snippet snippet
                && !snippet.text().fromSeed()
                && snippet.text().gaps().equals(SAME);
    }

    Driver leftOutOf(Driver driver) {
        List<Statement> kept = new ArrayList<>();
        for (Statement statement : driver.statements()) {
            Expr value = statement.value().rewrite(expr -> expr.equals(call) ? receiver : expr);
            if (statement.role() != Statement.Role.EVALUATE || !(value instanceof Variable)) {
                kept.add(statement.with(value));
            }
        }
        return driver.with(kept);
    }

    /** The driver up to this step, asking whether it gave back its own receiver. */
    Optional<Driver> askingIfSame(Driver driver, Ids ids) {
        TypeMirror truth = driver.host().types().primitive(TypeKind.BOOLEAN);
        return driver.places().stream()
                .filter(place -> place.expr().equals(call))
                .findFirst()
                .map(place -> driver.first(place.statement()).append(Statement.checked(call)))
                .flatMap(cut -> cut.places().stream()
                        .filter(place -> place.statement() == cut.size() - 1 && place.isReceiver())
                        .findFirst()
                        .flatMap(place -> Hoisted.of(cut, place, ids)))
                .map(hoisted -> {
                    Statement focus = hoisted.driver().focus();
                    var same = new Snippet(truth, List.of(focus.value(), hoisted.variable()), Text.of(SAME, Set.of()));
                    return hoisted.driver().set(hoisted.driver().size() - 1, focus.with(same));
                });
    }

    /** A builder that starts with no arguments may lack what its product needs, so these start it by an overload. */
    List<Driver> startedOtherwise(Driver driver, Arguments arguments) {
        Host host = driver.host();
        TypeSystem types = host.types();
        Call start = driver.walk()
                .flatMap(expr -> expr instanceof Call other ? Stream.of(other) : Stream.of())
                .filter(other -> other.children().isEmpty() && types.assignable(other.type(), receiver.type()))
                .findFirst()
                .orElse(null);
        if (start == null) {
            return List.of();
        }
        return start.member().owner().getEnclosedElements().stream()
                .flatMap(member -> member instanceof ExecutableElement method ? Stream.of(method) : Stream.of())
                .filter(method ->
                        method.getSimpleName().equals(start.member().element().getSimpleName())
                                && !method.getParameters().isEmpty()
                                && Arguments.canFill(method)
                                && types.accessible(method, host.packageName()))
                .limit(OTHER_STARTS)
                .map(method -> types.generics().resolve(method, null, start.type()))
                .map(member -> new Syntax(host)
                        .call(member, null, arguments.inputsFor(member, driver).get(0)))
                .map(other -> driver.rewrite(expr -> expr.equals(start) ? other : expr))
                .toList();
    }
}
