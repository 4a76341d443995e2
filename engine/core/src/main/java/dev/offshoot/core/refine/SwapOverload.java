package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Mocks;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Wish;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Calls another overload or constructor, wherever in the driver, with the arguments that still fit. */
final class SwapOverload implements Edit {

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 0.3 : 1.5;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Place place = attempt.pickPlace(found -> found.expr() instanceof Call call
                && !call.text().bound()
                && !Mocks.isOfMockito(call)
                && !attempt.types().isJdk(call.member().element())
                && !overloadsOf(call).isEmpty());
        if (place == null) {
            return null;
        }
        var old = (Call) place.expr();
        ExecutableElement other = Weighted.of(
                        overloadsOf(old),
                        method -> 1 + 5 * attempt.clues().writers().weightOf(method))
                .pick(attempt.random());
        Call call = other == null
                ? null
                : attempt.makerAt(place.statement())
                        .call(other, old.receiver(), old.arguments(), Wish.argument(old.type(), ""));
        boolean unused = place.path().isEmpty() && place.accepts() == null;
        return call != null && (unused || attempt.types().assignable(call.type(), old.type()))
                ? attempt.driver().replace(place, call)
                : null;
    }

    private static List<ExecutableElement> overloadsOf(Call call) {
        ExecutableElement own = call.member().element();
        return call.member().owner().getEnclosedElements().stream()
                .filter(member -> member.getSimpleName().equals(own.getSimpleName()) && !member.equals(own))
                .filter(ExecutableElement.class::isInstance)
                .map(ExecutableElement.class::cast)
                .filter(method -> TypeSystem.needsReceiver(method) == call.hasReceiver())
                .toList();
    }
}
