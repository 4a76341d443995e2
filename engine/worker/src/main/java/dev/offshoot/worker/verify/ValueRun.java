package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.Runners;
import dev.offshoot.worker.runner.TestListener;
import dev.offshoot.worker.verify.hook.Asserted;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a class of existing tests whose assertions have been made to tell their values. */
final class ValueRun implements TestListener {
    private final Map<String, Integer> invocations = new HashMap<>();
    private final String className;
    private String ending = "";

    private ValueRun(String className) {
        this.className = className;
    }

    static List<String> of(String className, Runners runners) {
        ValueRun run = new ValueRun(className);
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        Asserted.during(className);
        try {
            Class<?> type = Class.forName(className, false, ValueRun.class.getClassLoader());
            for (Runner runner : runners.of(type)) {
                runner.runClass(type, run);
            }
        } catch (ClassNotFoundException | RuntimeException | Error e) {
            run.failed(e);
        }
        if (!run.ending.isEmpty()) {
            run.finished();
        }
        return Asserted.take();
    }

    @Override
    public void started(String startedClass, String method) {
        String name = startedClass + "#" + method;
        int invocation = invocations.merge(name, 1, Integer::sum);
        Asserted.during(invocation == 1 ? name : name + "[" + invocation + "]");
        ending = "";
    }

    @Override
    public void failed(Throwable failure) {
        ending = "throws " + failure.getClass().getName();
    }

    @Override
    public void aborted(Throwable assumption) {
        ending = "gives up on an assumption";
    }

    @Override
    @SuppressWarnings("UnnecessaryStringBuilder") // A string would be shown in quotes.
    public void finished() {
        Asserted.saw(Asserted.END, new Object[] {new StringBuilder(ending.isEmpty() ? Asserted.RETURNS : ending)});
        Asserted.during(className);
        ending = "";
    }
}
