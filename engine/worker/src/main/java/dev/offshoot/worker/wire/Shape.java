package dev.offshoot.worker.wire;

/** The kinds of observed result. */
public enum Shape {
    NOT_OBSERVED,
    NULL,
    SCALAR,
    CONSTANT,
    SEQUENCE,
    OTHER;

    /** How many of a sequence's elements are sent. */
    public static final int MAX_ELEMENTS = 8;

    /** How many sequences may lie one inside another. */
    public static final int MAX_DEPTH = 3;
}
