package dev.offshoot.core.execution;

/** How a candidate's run ended. */
public enum Status {
    RETURNED,
    THREW,
    /** Set-up, tear-down or an extension such as strict stubs failed, or the shell could not run. */
    LIFECYCLE_FAILED,
    /** It tried something that a test must not do, left a thread running or changed the JVM's defaults. */
    GUARD_TRIPPED,
    /** It ran too long, allocated too much or overflowed the stack. */
    OUT_OF_FUEL,
    /** It hung, its JVM died, or the deadline came before its turn. */
    LOST;

    /** Whether a run that ended this way may become a test. */
    public boolean usable() {
        return this == RETURNED || this == THREW;
    }
}
