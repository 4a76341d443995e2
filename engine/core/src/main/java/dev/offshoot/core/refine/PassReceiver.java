package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Place;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Gives the focus its own receiver as an argument, as in {@code a.equals(a)}. No new object is ever the same as another. */
final class PassReceiver implements Edit {
    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.BRANCH_NOT_TAKEN ? 1 : 0.1;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Place argument = pickArgument(attempt);
        Place receiver = argument == null
                ? null
                : attempt.pickPlace(place -> place.statement() == argument.statement()
                        && place.path().equals(List.of(0)));
        Hoisted hoisted = receiver == null ? null : attempt.hoist(receiver);
        if (hoisted == null) {
            return null;
        }
        Place moved = pickArgument(attempt.on(hoisted.driver()));
        return moved == null ? null : hoisted.driver().replace(moved, hoisted.variable());
    }

    private static @Nullable Place pickArgument(Attempt attempt) {
        return attempt.pickPlace(place -> place.statement() == attempt.driver().size() - 1
                && place.path().size() == 1
                && place.argumentIndex() >= 0
                && takesReceiver(place, attempt));
    }

    private static boolean takesReceiver(Place argument, Attempt attempt) {
        Expr receiver = ((Call) Objects.requireNonNull(argument.parent())).receiver();
        TypeMirror accepted = argument.accepts();
        return receiver != null && accepted != null && attempt.types().assignable(receiver.type(), accepted);
    }
}
