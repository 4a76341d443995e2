package dev.offshoot.worker.guard;

/** Thrown in place of something that a test must not do. An error, so that few handlers swallow it. */
public final class GuardTripped extends Error {
    private static final long serialVersionUID = 1L;

    public GuardTripped(String attempt) {
        super(attempt);
    }
}
