package dev.offshoot.worker.wire;

/** How a probe searches its values. */
public enum Climb {
    /** By random changes. */
    RANDOM,
    /** Hole by hole, and at random with the runs that are left. */
    SYSTEMATIC
}
