package dev.offshoot.worker.wire;

/** The kinds of message. The first four go to the worker, and the rest come from it. */
public enum Message {
    SETUP,
    RUN_TESTS,
    EXPLORE,
    SCREEN,
    READY,
    /** Work is advancing, though there is nothing to report. */
    ALIVE,
    TEST_STARTED,
    TEST_FINISHED,
    CLASS_FINISHED,
    /** The outcome of a probe's start. */
    FIRST,
    EXPLORED,
    /** Whether the existing tests killed a mutant. */
    SCREENED,
    /** The request is served, or its time is up. */
    DONE,
    /** This JVM is unfit to go on; another must take the rest of the request. */
    RETIRING
}
