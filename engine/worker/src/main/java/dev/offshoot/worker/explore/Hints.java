package dev.offshoot.worker.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Values that the code has shown an interest in: what it just compared, its constants, and the other holes. */
final class Hints {
    private final List<Object> operands;
    private final List<Object> constants;
    private final List<Object> holes;
    private final Random random;

    Hints(List<Object> operands, List<Object> constants, List<Object> holes, Random random) {
        this.operands = operands;
        this.constants = constants;
        this.holes = holes;
        this.random = random;
    }

    /** Any hint of a type, an operand for preference; null if there is none. */
    <T> @Nullable T any(Class<T> type) {
        int source = random.nextInt(8);
        T hint = pick(source < 4 ? operands : source < 7 ? constants : holes, type);
        hint = hint != null ? hint : pick(operands, type);
        return hint != null ? hint : pick(constants, type);
    }

    /** Two operands that were recorded one after the other, and so perhaps compared; in either order, or empty. */
    List<Object> comparison() {
        List<Object> pair = new ArrayList<>();
        if (operands.size() >= 2) {
            int first = random.nextInt(operands.size() - 1);
            int swap = random.nextInt(2);
            pair.add(operands.get(first + swap));
            pair.add(operands.get(first + 1 - swap));
        }
        return pair;
    }

    private <T> @Nullable T pick(List<Object> source, Class<T> type) {
        T chosen = null;
        int seen = 0;
        for (Object value : source) {
            if (type.isInstance(value) && random.nextInt(++seen) == 0) {
                chosen = type.cast(value);
            }
        }
        return chosen;
    }
}
