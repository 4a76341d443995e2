package dev.offshoot.core.search;

/** Where the search gets its drivers from. */
public enum Strategy {
    /** Clones the nearest tests, and edits them as diagnosis says. */
    REFINE,
    /** The baseline to compare with: a fresh driver with every input symbolic, no reuse, and nothing cut away. */
    ONE_SHOT
}
