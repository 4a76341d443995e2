package dev.offshoot.worker.explore;

import dev.offshoot.worker.wire.Ending;
import java.util.List;

/** Of two runs that come equally near a goal, picks the one that a reader would rather see as a test. */
final class Plainness {
    private static final int CHANGED_HOLE = 20;
    private static final int UNPRINTABLE = 8;

    private Plainness() {}

    static boolean isPlainer(Result result, Result other, List<Object> start) {
        if (result.ending != other.ending) {
            return result.ending == Ending.RETURNED;
        }
        return clutter(result.values, start) < clutter(other.values, start);
    }

    private static int clutter(List<Object> values, List<Object> start) {
        int clutter = 0;
        for (int hole = 0; hole < values.size(); hole++) {
            if (!values.get(hole).equals(start.get(hole))) {
                clutter += CHANGED_HOLE + clutter(values.get(hole));
            }
        }
        return clutter;
    }

    private static int clutter(Object value) {
        if (!(value instanceof String || value instanceof Character || value instanceof Number)) {
            return 0;
        }
        return value.toString()
                .chars()
                .map(c -> c >= ' ' && c <= '~' ? 1 : UNPRINTABLE)
                .sum();
    }
}
