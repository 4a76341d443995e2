package dev.offshoot.worker.probe;

import dev.offshoot.worker.probe.Decision.Operands;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The first few pairs that one decision compared, and the nearest of the rest. Adding allocates nothing. */
final class OperandSample {
    private static final int SLOTS = 16;
    private static final int LONGEST_STRING = 1_000;

    private final Operands kind;
    private final long[] numbers = new long[SLOTS];
    private final @Nullable Object[] objects = new Object[SLOTS];
    private int size;

    OperandSample(Operands kind) {
        this.kind = kind;
    }

    void clear() {
        Arrays.fill(objects, 0, Math.min(size, SLOTS), null);
        size = 0;
    }

    void add(long left, long right, boolean nearest) {
        int slot = claim(nearest);
        if (slot >= 0) {
            numbers[slot] = left;
            numbers[slot + 1] = right;
        }
    }

    void add(@Nullable Object left, @Nullable Object right, boolean nearest) {
        int slot = claim(nearest);
        if (slot >= 0) {
            objects[slot] = left;
            objects[slot + 1] = right;
        }
    }

    private int claim(boolean nearest) {
        // Read once, so that a racing thread cannot push the slot out of bounds.
        int next = size;
        if (next < SLOTS) {
            size = next + 2;
            return next;
        }
        return nearest ? SLOTS - 2 : -1;
    }

    void addTo(Set<Object> operands) {
        for (int slot = size - 1; slot >= 0; slot--) {
            Object value = valueAt(slot);
            if (value != null) {
                operands.add(value);
            }
        }
    }

    private @Nullable Object valueAt(int slot) {
        long number = numbers[slot];
        switch (kind) {
            case INT:
                return (int) number;
            case CHAR:
                return number == (char) number ? (Object) (char) number : (Object) (int) number;
            case LONG:
                return number;
            case FLOAT:
                return (float) Double.longBitsToDouble(number);
            case DOUBLE:
                return Double.longBitsToDouble(number);
            default:
                return asHint(objects[slot]);
        }
    }

    /** What a hole could hold, or be made into. */
    private static @Nullable Object asHint(@Nullable Object operand) {
        if (operand instanceof String) {
            return ((String) operand).length() > LONGEST_STRING ? null : operand;
        }
        double magnitude = operand instanceof Enum ? Double.NaN : ObjectDistance.magnitudeOf(operand);
        if (operand instanceof Character || operand instanceof Long) {
            return operand;
        }
        return Double.isNaN(magnitude)
                ? null
                : magnitude == Math.rint(magnitude) ? (Object) (long) magnitude : (Object) magnitude;
    }
}
