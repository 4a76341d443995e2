package dev.offshoot.worker.statics;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JDK's immutable values, whose {@code equals} reaches no code of the project's. */
final class Values {
    private static final Set<String> TYPES = new HashSet<>(Arrays.asList(
            "java.lang.String",
            "java.lang.Boolean",
            "java.lang.Byte",
            "java.lang.Character",
            "java.lang.Short",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.math.BigInteger",
            "java.math.BigDecimal",
            "java.io.File",
            "java.net.URI",
            "java.time.Duration",
            "java.time.Instant",
            "java.time.LocalDate",
            "java.util.Locale",
            "java.util.UUID"));

    private Values() {}

    static boolean isValueType(String className) {
        return TYPES.contains(className);
    }

    static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one == null || other == null || one == other) {
            return one == other;
        }
        return one.getClass() == other.getClass() && isValueType(one.getClass().getName()) && one.equals(other);
    }
}
