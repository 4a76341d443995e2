package dev.offshoot.worker.runner;

import java.util.function.BooleanSupplier;

/** Runs tests under one framework's own lifecycle. */
public interface Runner {
    void runClass(Class<?> testClass, TestListener listener);

    /** Runs one test, with its class's set-up. If there is no such test, none is reported as started. */
    void runMethod(Class<?> testClass, String methodName, TestListener listener);

    /**
     * Runs a shell's entry once each time that {@code beginNext} says so, which is asked before set-up and only when the
     * run before is over. It is never asked if the class cannot be set up.
     */
    void runShell(Class<?> shell, BooleanSupplier beginNext, TestListener listener);
}
