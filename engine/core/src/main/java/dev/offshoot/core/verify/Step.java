package dev.offshoot.core.verify;

import dev.offshoot.model.Framework;
import dev.offshoot.worker.verify.VerifierMain.Mode;

/**
 * One thing for a fresh JVM to run.
 *
 * @param id the new test's; empty for existing tests
 * @param className the concrete class to run it in
 * @param method empty for the whole class
 */
record Step(Mode mode, String id, Framework framework, String className, String method) {
    Step as(Mode other) {
        return new Step(other, id, framework, className, method);
    }

    /** As {@code Class#method}. */
    String name() {
        return className + "#" + method;
    }
}
