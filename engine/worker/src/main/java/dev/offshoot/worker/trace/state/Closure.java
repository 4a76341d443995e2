package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Term;
import org.jspecify.annotations.Nullable;

/** A lambda or a method reference: the method that it runs, and the terms of that method's first arguments. */
public final class Closure {
    public final String owner;
    public final String signature;
    public final @Nullable Term[] captured;

    /** The name that it is called by. */
    public final String interfaceMethod;

    /** The call that it makes, unless that is a constructor's or takes more of what it captured than a receiver. */
    public final @Nullable CallSite target;

    /** What a method reference is bound to. */
    public final @Nullable Object receiver;

    /** The shape of the closures that one instruction makes, with room for {@code count} terms. */
    public Closure(String owner, String signature, int count, String interfaceMethod, @Nullable CallSite target) {
        this.owner = owner;
        this.signature = signature.intern();
        this.captured = new Term[count];
        this.interfaceMethod = interfaceMethod;
        this.target = target;
        this.receiver = null;
    }

    public Closure(Closure shape, @Nullable Term[] captured, @Nullable Object receiver) {
        this.owner = shape.owner;
        this.signature = shape.signature;
        this.captured = captured;
        this.interfaceMethod = shape.interfaceMethod;
        this.target = shape.target;
        this.receiver = receiver;
    }
}
