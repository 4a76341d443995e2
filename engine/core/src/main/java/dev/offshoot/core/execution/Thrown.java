package dev.offshoot.core.execution;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An exception that ended a run.
 *
 * @param types binary names, its own class first, up to Throwable
 * @param throwingClass the binary name of the class in the first product frame, if there is one
 * @param throwingMethod that frame's method
 * @param line that frame's line, or -1
 * @param deliberate whether product code made it, itself or through a helper such as {@code Objects.requireNonNull},
 *     or threw one that the driver gave it, rather than the JVM or the depths of a library
 */
public record Thrown(
        List<String> types,
        @Nullable String message,
        @Nullable String throwingClass,
        @Nullable String throwingMethod,
        int line,
        boolean deliberate) {}
