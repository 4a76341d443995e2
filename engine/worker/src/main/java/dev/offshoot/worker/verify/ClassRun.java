package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.TestListener;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Runs existing tests, and the new ones among them under the stricter guards. */
final class ClassRun implements TestListener {
    private final Set<String> newTests;
    private final Set<String> failed = new LinkedHashSet<>();
    private String running = "";

    private ClassRun(Set<String> newTests) {
        this.newTests = newTests;
    }

    /** The tests that failed, named like the new ones as {@code Class#method}. With no method, the whole class runs. */
    static List<String> failures(Runner runner, String className, String methodName, Set<String> newTests) {
        ClassRun run = new ClassRun(newTests);
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        try {
            Class<?> type = Class.forName(className, false, ClassRun.class.getClassLoader());
            if (methodName.isEmpty()) {
                runner.runClass(type, run);
            } else {
                runner.runMethod(type, methodName, run);
            }
        } catch (ClassNotFoundException | RuntimeException | Error e) {
            run.failed(e);
        }
        return new ArrayList<>(run.failed);
    }

    @Override
    public void started(String className, String methodName) {
        running = className + "#" + methodName;
        if (newTests.contains(running)) {
            Guards.enforce(Guards.Policy.GENERATED_INPUTS);
        }
    }

    @Override
    public void failed(Throwable failure) {
        if (!running.isEmpty()) {
            failed.add(running);
        }
    }

    @Override
    public void finished() {
        // The test may have swallowed the error, and the next policy forgets it.
        if (newTests.contains(running) && Guards.trip() != null) {
            failed.add(running);
        }
        running = "";
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
    }
}
