package dev.offshoot.model;

/**
 * Why a goal is left uncovered.
 *
 * @param detail one sentence that says what a person can do about it
 */
public record Miss(Reason reason, String detail) {

    public enum Reason {
        /** No method that a test may call leads to it. */
        NO_ENTRY_POINT,
        /** No call that was tried got as far as its method. */
        METHOD_NOT_REACHED,
        /** Its method ran, but no input met its condition. */
        CONDITION_NOT_MET,
        /** Only inputs that exit, start a process, write a file, open a socket or run away lead there. */
        GUARD_TRIPPED,
        /** It was reached, but the test had no stable result to assert. */
        NOTHING_TO_ASSERT,
        /** Its test failed, or covered nothing, in a fresh JVM or in the project's own build. */
        NOT_VERIFIED,
        /** The budget ended before it was tried. */
        OUT_OF_BUDGET,
        /** Its test fell under the cap on tests, lines or values. */
        OVER_TEST_CAP,
        /** A reviewer asked that it get no test. */
        SILENCED,
        /** A reviewer dropped its test, or called the behaviour a bug. */
        DROPPED_IN_REVIEW
    }
}
