package dev.offshoot.worker.trace.term;

/** Numbers the inputs: a hole's value (for a string, its length), then each of its characters. */
public final class InputId {
    public static final int BITS = 31;

    private static final int PART_BITS = 21;
    private static final int LAST_PART = (1 << PART_BITS) - 1;

    /** Holes from this index on are not followed. */
    public static final int HOLE_LIMIT = 1 << (BITS - PART_BITS);

    /** Characters from this position on share the last id of their hole. */
    public static final int CHARACTER_LIMIT = LAST_PART - 1;

    private InputId() {}

    public static int ofHole(int hole) {
        return hole << PART_BITS;
    }

    public static int ofCharacter(int hole, int position) {
        return ofHole(hole) + Math.min(position, CHARACTER_LIMIT) + 1;
    }

    public static int lastOf(int hole) {
        return ofHole(hole) + LAST_PART;
    }

    public static int hole(int id) {
        return id >>> PART_BITS;
    }

    /** The position of the character with this id. */
    public static int position(int id) {
        return (id & LAST_PART) - 1;
    }
}
