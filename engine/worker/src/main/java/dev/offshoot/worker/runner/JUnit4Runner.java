package dev.offshoot.worker.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;
import org.junit.runners.ParentRunner;
import org.junit.runners.model.RunnerScheduler;

/** Runs a JUnit 4 class with the runner and rules that it asks for. */
final class JUnit4Runner implements Runner {
    /** As in {@code parses[3: a(b)](com.acme.ParserTest)}. Early versions offer nothing but this display name. */
    private static final Pattern NAME =
            Pattern.compile("(\\p{javaJavaIdentifierPart}*).*\\(([^()]*)\\)", Pattern.DOTALL);

    @Override
    public void runClass(Class<?> testClass, TestListener listener) {
        Request.aClass(testClass).getRunner().run(notifier(listener));
    }

    @Override
    public void runMethod(Class<?> testClass, String methodName, TestListener listener) {
        runnerFor(testClass, methodName, Integer.MAX_VALUE).run(notifier(listener));
    }

    @Override
    public void runShell(Class<?> shell, BooleanSupplier beginNext, TestListener listener) {
        org.junit.runner.Runner runner = runnerFor(shell, "offshootEntry", 1);
        RunNotifier notifier = notifier(listener);
        if (repeatsInsideClassSetUp(runner, beginNext)) {
            runner.run(notifier);
        } else {
            while (beginNext.getAsBoolean()) {
                runner.run(notifier);
            }
        }
    }

    private static boolean repeatsInsideClassSetUp(org.junit.runner.Runner runner, BooleanSupplier beginNext) {
        try {
            return Repeater.install(runner, beginNext);
        } catch (LinkageError olderThanSchedulers) {
            return false;
        }
    }

    /** A runner for one method, in at most so many of a parameterized class's rows. */
    private static org.junit.runner.Runner runnerFor(Class<?> testClass, String methodName, int rows) {
        Request request = Request.aClass(testClass);
        org.junit.runner.Runner whole = request.getRunner();
        List<Description> tests = testsIn(whole.getDescription());
        List<Description> wanted = new ArrayList<>();
        for (Description test : tests) {
            Matcher name = NAME.matcher(test.getDisplayName());
            if (wanted.size() < rows && name.matches() && name.group(1).equals(methodName)) {
                wanted.add(test);
            }
        }
        // Mockito's runner checks for unused stubs only when it is not filtered; and a runner that could not be built
        // has the reason as its only test.
        if (wanted.size() == tests.size() || whole.getClass().getSimpleName().equals("ErrorReportingRunner")) {
            return whole;
        }
        return request.filterWith(new Filter() {
                    @Override
                    public boolean shouldRun(Description description) {
                        return testsIn(description).stream().anyMatch(wanted::contains);
                    }

                    @Override
                    public String describe() {
                        return methodName;
                    }
                })
                .getRunner();
    }

    private static List<Description> testsIn(Description description) {
        List<Description> tests = new ArrayList<>();
        if (description.isTest()) {
            tests.add(description);
        }
        for (Description child : description.getChildren()) {
            tests.addAll(testsIn(child));
        }
        return tests;
    }

    private static RunNotifier notifier(TestListener listener) {
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testStarted(Description test) {
                Matcher name = NAME.matcher(test.getDisplayName());
                boolean usual = name.matches();
                listener.started(
                        usual ? name.group(2) : test.getDisplayName(),
                        usual && !name.group(1).isEmpty() ? name.group(1) : test.getDisplayName());
            }

            @Override
            public void testFailure(Failure failure) {
                listener.failed(failure.getException());
            }

            @Override
            public void testAssumptionFailure(Failure assumption) {
                listener.aborted(assumption.getException());
            }

            @Override
            public void testFinished(Description test) {
                listener.finished();
            }
        });
        return notifier;
    }

    /** Runs a runner's one child again and again, so that class-level set-up happens once. */
    private static final class Repeater implements RunnerScheduler {
        private final BooleanSupplier beginNext;

        private Repeater(BooleanSupplier beginNext) {
            this.beginNext = beginNext;
        }

        static boolean install(org.junit.runner.Runner runner, BooleanSupplier beginNext) {
            if (!(runner instanceof ParentRunner)) {
                return false;
            }
            ((ParentRunner<?>) runner).setScheduler(new Repeater(beginNext));
            return true;
        }

        @Override
        public void schedule(Runnable child) {
            while (beginNext.getAsBoolean()) {
                child.run();
            }
        }

        @Override
        public void finished() {}
    }
}
