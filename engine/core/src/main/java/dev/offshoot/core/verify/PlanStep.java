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
record PlanStep(Mode mode, String id, Framework framework, String className, String method) {
    PlanStep as(Mode other) {
        return new PlanStep(other, id, framework, className, method);
    }

    /** As {@code Class#method}. */
    String name() {
        return className + "#" + method;
    }
}
