package dev.offshoot.worker;

import org.jspecify.annotations.Nullable;

/** The value of a hole that holds one of an enum's constants. */
public final class EnumValue {
    private final int ordinal;
    private final int count;

    /** The constant at {@code ordinal} of an enum that has {@code count} of them. */
    public EnumValue(int ordinal, int count) {
        if (ordinal < 0 || ordinal >= count) {
            throw new IllegalArgumentException("No constant " + ordinal + " among " + count);
        }
        this.ordinal = ordinal;
        this.count = count;
    }

    public int ordinal() {
        return ordinal;
    }

    public int count() {
        return count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EnumValue
                && ((EnumValue) other).ordinal == ordinal
                && ((EnumValue) other).count == count;
    }

    @Override
    public int hashCode() {
        return 31 * ordinal + count;
    }

    @Override
    public String toString() {
        return "constant " + ordinal + " of " + count;
    }
}
