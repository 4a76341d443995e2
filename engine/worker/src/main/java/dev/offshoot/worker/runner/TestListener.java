package dev.offshoot.worker.runner;

/** Hears how tests go, one test at a time. */
public interface TestListener {
    /** Before a test's set-up; {@code className} is the binary name of its concrete class. */
    default void started(String className, String methodName) {}

    /** The test in progress has failed; or, between tests, the class as a whole. */
    void failed(Throwable failure);

    /** The test in progress has given up on an assumption. */
    default void aborted(Throwable assumption) {}

    /** After a test's tear-down. */
    default void finished() {}
}
