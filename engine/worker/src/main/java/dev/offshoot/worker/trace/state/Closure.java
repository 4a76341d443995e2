package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Term;
import org.jspecify.annotations.Nullable;

/** A lambda or a method reference: the method that it runs, and the terms of that method's first arguments. */
public final class Closure {
    public final String owner;
    public final String signature;
    public final @Nullable Term[] captured;

    public Closure(String owner, String signature, @Nullable Term[] captured) {
        this.owner = owner;
        this.signature = signature;
        this.captured = captured;
    }
}
