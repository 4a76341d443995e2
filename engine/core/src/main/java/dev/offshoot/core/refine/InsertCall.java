package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Makes one more call on an object before the focus, for the state that no clue explains. */
final class InsertCall implements Edit {

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 0.2 : 1.5;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Place place = attempt.pickPlace(found -> !Snippet.isNull(found.expr())
                && !attempt.methodsOn(found.expr().type()).isEmpty());
        if (place == null) {
            return null;
        }
        ExecutableElement method = Weighted.of(
                        attempt.methodsOn(place.expr().type()), found -> weightOf(found, attempt))
                .pick(attempt.random());
        return method == null ? null : CallWriter.callOn(place, method, attempt);
    }

    private static double weightOf(ExecutableElement method, Attempt attempt) {
        String name = method.getSimpleName().toString();
        if (attempt.clues().namesOnTheWay().contains(name)) {
            return 3;
        }
        return name.matches("(get|is|has|to)\\p{Lu}.*|equals|hashCode") ? 0.05 : 1;
    }
}
