package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.goal.Goal;
import java.util.List;
import java.util.Optional;

/** A strategy's source of drivers. */
interface Breeder {

    /** The existing tests to start from, nearest first. */
    List<Driver> seedsFor(Goal goal);

    /** Another driver for a goal; empty when this attempt came to nothing. */
    Optional<Driver> next(Pursuit pursuit);
}
