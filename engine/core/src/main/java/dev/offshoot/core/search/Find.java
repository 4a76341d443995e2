package dev.offshoot.core.search;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import java.util.BitSet;

/**
 * A driver that ends at the statement which covers some goals, or at one whose result shows some mutants.
 *
 * @param goals those that its focus covers; a mutant among them may still prove impossible to see
 * @param kills the mutants that change its result
 */
public record Find(Driver driver, BitSet goals, BitSet kills, double cost) {
    /** An exception says less about the code on the way than a result does. */
    private static final double THROWING = 5;

    /** A call with no result needs a variable and a look at it, and often shows nothing. */
    private static final double NO_RESULT = 15;

    static Find of(Driver driver, BitSet goals, BitSet kills, boolean throwing) {
        return new Find(
                driver,
                goals,
                kills,
                Cost.of(driver) + (throwing ? THROWING : driver.focus().hasResult() ? 0 : NO_RESULT));
    }

    /** Its goals and its kills together. */
    public BitSet promises() {
        var all = (BitSet) goals.clone();
        all.or(kills);
        return all;
    }
}
