package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;

/** What one untraced method, with all of its overloads, does to terms. */
interface Model {
    /** Runs after the real method has returned. False leaves the call unmodelled. */
    boolean apply(Call call);
}
