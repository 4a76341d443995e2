package dev.offshoot.core.seed;

/** A statement that a driver cannot hold. The seed goes on without it. */
final class Unliftable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unliftable() {
        super(null, null, false, false);
    }
}
