package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Items;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.TypeSystem;
import java.util.Comparator;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Puts entries into a map or a collection that cannot be written out item by item. */
final class FillContainer implements Edit {
    private static final int MOST_ENTRIES = 3;

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 0 : 1.5;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Place place = attempt.pickPlace(found -> !(found.expr() instanceof Items)
                && !Snippet.isNull(found.expr())
                && adderOf(found.expr().type(), attempt.types()).isPresent());
        Hoisted container = place == null ? null : attempt.hoist(place);
        if (container == null) {
            return null;
        }
        ExecutableElement adder =
                adderOf(container.variable().type(), attempt.types()).orElseThrow();
        for (int left = 1 + attempt.random().nextInt(MOST_ENTRIES); left > 0; left--) {
            Variable variable = container.variable();
            Driver fuller = attempt.insertAfter(container, maker -> maker.call(adder, variable));
            if (fuller == null) {
                return null;
            }
            container = new Hoisted(fuller, variable, container.declaredAt());
        }
        return container.driver();
    }

    private static Optional<ExecutableElement> adderOf(TypeMirror type, TypeSystem types) {
        String name = types.isA(type, "java.util.Properties")
                ? "setProperty"
                : types.isA(type, "java.util.Map") ? "put" : "add";
        if (name.equals("add") && !types.isA(type, "java.util.Collection")) {
            return Optional.empty();
        }
        return types.methodsOf(TypeSystem.classOf(type).orElseThrow()).stream()
                .filter(method -> method.getSimpleName().contentEquals(name))
                .min(Comparator.comparingInt(method -> method.getParameters().size()));
    }
}
