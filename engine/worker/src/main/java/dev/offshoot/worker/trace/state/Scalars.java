package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Floats;
import org.jspecify.annotations.Nullable;

/** Objects that stand for one integer: boxes, of which a float's holds its bits, and enum constants. That is their term. */
public final class Scalars {
    private Scalars() {}

    public static boolean isScalar(@Nullable Object object) {
        return object instanceof Integer
                || object instanceof Enum
                || object instanceof Character
                || object instanceof Boolean
                || object instanceof Long
                || object instanceof Byte
                || object instanceof Short
                || isFloating(object);
    }

    public static boolean isFloating(@Nullable Object object) {
        return object instanceof Double || object instanceof Float;
    }

    /** Whether its integer has 64 bits. */
    public static boolean isWide(Object scalar) {
        return scalar instanceof Long || scalar instanceof Double;
    }

    /** Whether two scalars are equal exactly when their integers are. */
    public static boolean areAlike(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Enum && other instanceof Enum) {
            return ((Enum<?>) one).getDeclaringClass() == ((Enum<?>) other).getDeclaringClass();
        }
        return one != null && other != null && isScalar(one) && one.getClass() == other.getClass();
    }

    @SuppressWarnings("EnumOrdinal") // An enum's term is its ordinal.
    public static long valueOf(Object scalar) {
        if (scalar instanceof Enum) {
            return ((Enum<?>) scalar).ordinal();
        }
        if (isFloating(scalar)) {
            return Floats.bitsOf(((Number) scalar).doubleValue(), isWide(scalar));
        }
        if (scalar instanceof Boolean) {
            return (Boolean) scalar ? 1 : 0;
        }
        return scalar instanceof Character ? (Character) scalar : ((Number) scalar).longValue();
    }
}
