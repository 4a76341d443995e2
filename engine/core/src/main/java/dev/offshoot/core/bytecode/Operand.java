package dev.offshoot.core.bytecode;

import org.jspecify.annotations.Nullable;

/**
 * What the class file tells about a value on the stack.
 *
 * @param name the variable, field or call that gave it, such as {@code count} or {@code size()}
 * @param descriptor its declared type
 * @param constant its value, if it is a literal
 */
public record Operand(
        @Nullable String name,
        @Nullable String descriptor,
        @Nullable Object constant) {
    static final Operand UNKNOWN = new Operand(null, null, null);

    public boolean isBoolean() {
        return "Z".equals(descriptor);
    }

    public boolean isChar() {
        return "C".equals(descriptor);
    }
}
