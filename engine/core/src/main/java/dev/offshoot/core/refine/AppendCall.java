package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.source.TypeSystem;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Ends the driver with a call that leads to the goal. On an empty driver, that is the smallest driver there is. */
final class AppendCall implements Edit {

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 5 : 1;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        ExecutableElement entry = attempt.clues().entries().pick(attempt.random());
        if (entry == null) {
            return null;
        }
        Place place = TypeSystem.needsReceiver(entry) && attempt.chance(0.9)
                ? attempt.pickObject(TypeSystem.ownerOf(entry))
                : null;
        Hoisted receiver = place == null ? null : attempt.hoist(place);
        Driver driver = receiver == null ? attempt.driver() : receiver.driver();
        Call call =
                attempt.on(driver).makerAt(driver.size()).call(entry, receiver == null ? null : receiver.variable());
        return call == null ? null : driver.append(Statement.evaluate(call));
    }
}
