package dev.offshoot.core.driver;

import dev.offshoot.model.Literals;
import dev.offshoot.model.ValueType;
import java.util.Locale;
import java.util.Map;

/** Boxes and strings as Java literals. */
public final class Scalars {
    private static final Map<Object, String> NAMED = Map.of(
            Integer.MAX_VALUE, "Integer.MAX_VALUE",
            Integer.MIN_VALUE, "Integer.MIN_VALUE",
            Long.MAX_VALUE, "Long.MAX_VALUE",
            Long.MIN_VALUE, "Long.MIN_VALUE",
            Double.MAX_VALUE, "Double.MAX_VALUE",
            Double.MIN_VALUE, "Double.MIN_VALUE");

    private Scalars() {}

    public static String literal(Object value) {
        return value instanceof Boolean
                ? value.toString()
                : NAMED.getOrDefault(value, Literals.source(typeOf(value), value.toString()));
    }

    public static ValueType typeOf(Object value) {
        if (value instanceof Integer) {
            return ValueType.INT;
        }
        return value instanceof Character
                ? ValueType.CHAR
                : ValueType.valueOf(value.getClass().getSimpleName().toUpperCase(Locale.ROOT));
    }
}
