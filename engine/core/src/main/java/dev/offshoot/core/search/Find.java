package dev.offshoot.core.search;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import java.util.BitSet;

/**
 * A driver that ends at the statement which covers some goals.
 *
 * @param goals those that its focus covers
 */
public record Find(Driver driver, BitSet goals, double cost) {

    /** An exception says less about the code on the way than a result does. */
    private static final double THROWING = 5;

    static Find of(Driver driver, BitSet goals, boolean throwing) {
        return new Find(driver, goals, Cost.of(driver) + (throwing ? THROWING : 0));
    }
}
