package dev.offshoot.core.execution;

import java.util.List;

/** A result as it was when the template observed it. Class names are binary names. */
public sealed interface Observed {
    record Null() implements Observed {}

    /** A boxed primitive or a string. */
    record Scalar(Object value) implements Observed {}

    record Constant(String enumClass, String name) implements Observed {}

    /**
     * An array or a collection.
     *
     * @param className as {@link Class#getTypeName()} gives it, such as {@code int[]}
     * @param ordered whether it is an array or a list
     * @param first up to eight elements
     */
    record Sequence(String className, boolean array, boolean ordered, int size, List<Observed> first)
            implements Observed {}

    record Other(String className) implements Observed {}
}
