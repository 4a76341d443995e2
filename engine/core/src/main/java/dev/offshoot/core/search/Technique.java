package dev.offshoot.core.search;

/** The algorithms that can take turns, in the order in which they do. */
public enum Technique {
    CONCOLIC,
    REFINE,
    GENETIC
}
