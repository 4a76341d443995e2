package dev.offshoot.worker.runner;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs JUnit 5 and 6 through the Platform's launcher, and with them any other engine that the project has. */
final class JupiterRunner implements Runner {
    private final Launcher launcher = LauncherFactory.create();

    @Override
    public void runClass(Class<?> testClass, TestListener listener) {
        // These engines would run again what their frameworks' own runners have run.
        launch(
                testClass,
                DiscoverySelectors.selectClass(testClass),
                EngineFilter.excludeEngines("junit-vintage", "testng"),
                listener);
    }

    @Override
    public void runMethod(Class<?> testClass, String methodName, TestListener listener) {
        launch(testClass, select(testClass, methodName), EngineFilter.includeEngines("junit-jupiter"), listener);
    }

    @Override
    public void runShell(Class<?> shell, BooleanSupplier beginNext, TestListener listener) {
        CandidateStream.feedFrom(beginNext);
        runMethod(shell, "offshootEntry", listener);
    }

    /** Selecting by name alone would miss a test that takes parameters. */
    private static DiscoverySelector select(Class<?> testClass, String methodName) {
        for (Method method : testClass.getDeclaredMethods()) {
            if (method.getName().equals(methodName) && method.getAnnotations().length > 0) {
                return DiscoverySelectors.selectMethod(testClass, method);
            }
        }
        return DiscoverySelectors.selectMethod(testClass, methodName);
    }

    private void launch(Class<?> testClass, DiscoverySelector tests, EngineFilter engines, TestListener listener) {
        launcher.execute(
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(tests)
                        .filters(engines)
                        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
                        .build(),
                new Events(testClass, listener));
    }

    private static final class Events implements TestExecutionListener {
        private final Class<?> testClass;
        private final TestListener listener;

        /** What has started and not finished, innermost first. A dynamic test takes the name of its factory. */
        private final Deque<TestIdentifier> running = new ArrayDeque<>();

        Events(Class<?> testClass, TestListener listener) {
            this.testClass = testClass;
            this.listener = listener;
        }

        @Override
        public void executionStarted(TestIdentifier node) {
            running.push(node);
            if (!node.isTest()) {
                return;
            }
            for (TestIdentifier enclosing : running) {
                TestSource source = enclosing.getSource().orElse(null);
                if (source instanceof MethodSource) {
                    listener.started(((MethodSource) source).getClassName(), ((MethodSource) source).getMethodName());
                    return;
                }
            }
            listener.started(testClass.getName(), node.getDisplayName());
        }

        @Override
        public void executionFinished(TestIdentifier node, TestExecutionResult result) {
            running.remove(node);
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                listener.failed(result.getThrowable().orElseGet(() -> new AssertionError(node.getDisplayName())));
            } else {
                result.getThrowable().ifPresent(listener::aborted);
            }
            if (node.isTest()) {
                listener.finished();
            }
        }
    }
}
