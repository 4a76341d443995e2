package dev.offshoot.worker.wire;

/** How a candidate's run ended. The coordinator's statuses have the same names. */
public enum Ending {
    RETURNED,
    THREW,
    LIFECYCLE_FAILED,
    GUARD_TRIPPED,
    OUT_OF_FUEL,
    LOST;

    public boolean usable() {
        return this == RETURNED || this == THREW;
    }
}
