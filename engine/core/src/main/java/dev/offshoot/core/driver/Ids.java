package dev.offshoot.core.driver;

/** Numbers the holes and local variables of one run, so that parts of any two drivers can be put together. */
public final class Ids {
    private int next;

    public int next() {
        return next++;
    }
}
