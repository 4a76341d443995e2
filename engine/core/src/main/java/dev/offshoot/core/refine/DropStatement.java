package dev.offshoot.core.refine;

import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leaves out a statement, whose effect may be what keeps the driver from the goal. */
final class DropStatement implements Edit {

    @Override
    public double aptness(Diagnosis diagnosis) {
        return diagnosis.event() == Event.METHOD_NOT_ENTERED ? 0.2 : 0.8;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        Driver driver = attempt.driver();
        List<Driver> smaller = new ArrayList<>();
        for (Place place : driver.places()) {
            if (place.path().isEmpty() && place.statement() < driver.size() - 1 && place.accepts() == null) {
                smaller.add(driver.without(place.statement()));
            } else if (place.parent() != null
                    && place.expr() instanceof Call step
                    && step.receiver() != null
                    && attempt.types().assignable(step.receiver().type(), step.type())) {
                smaller.add(driver.replace(place, step.receiver()));
            }
        }
        return Weighted.any(smaller, attempt.random());
    }
}
