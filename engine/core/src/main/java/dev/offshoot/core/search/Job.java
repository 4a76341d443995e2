package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.worker.wire.Climb;
import java.util.BitSet;
import java.util.function.DoubleConsumer;

/**
 * A driver to run, with a search of its values.
 *
 * @param goals those whose distances guide that search
 * @param onResult told by how much the suite's fitness fell
 */
record Job(Turn turn, Driver driver, BitSet freeHoles, BitSet goals, int runs, Climb climb, DoubleConsumer onResult) {
    static BitSet allHolesOf(Driver driver) {
        var holes = new BitSet();
        holes.set(0, driver.holes().size());
        return holes;
    }
}
