package dev.offshoot.worker.wire;

/** The kinds of observed result. */
public enum Shape {
    NOT_OBSERVED,
    NULL,
    SCALAR,
    CONSTANT,
    SEQUENCE,
    OTHER
}
