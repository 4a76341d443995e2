package dev.offshoot.worker.runner;

import java.util.function.BooleanSupplier;
import junit.framework.AssertionFailedError;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;

/** Runs subclasses of {@code TestCase}, with nothing newer than JUnit 3.8. */
final class JUnit3Runner implements Runner {
    @Override
    public void runClass(Class<?> testClass, TestListener listener) {
        try {
            run(
                    Runners.hasSuite(testClass)
                            ? (Test) testClass.getMethod("suite").invoke(null)
                            : new TestSuite(testClass),
                    listener);
        } catch (ReflectiveOperationException e) {
            listener.failed(e);
        }
    }

    @Override
    public void runMethod(Class<?> testClass, String methodName, TestListener listener) {
        run(TestSuite.createTest(testClass, methodName), listener);
    }

    @Override
    public void runShell(Class<?> shell, BooleanSupplier beginNext, TestListener listener) {
        while (beginNext.getAsBoolean()) {
            try {
                ((TestCase) TestSuite.createTest(shell, "testOffshootEntry")).runBare();
            } catch (Throwable failure) {
                listener.failed(failure);
            }
        }
    }

    private static void run(Test tests, TestListener listener) {
        TestResult result = new TestResult();
        result.addListener(new junit.framework.TestListener() {
            @Override
            public void startTest(Test test) {
                String name = test instanceof TestCase ? ((TestCase) test).getName() : null;
                listener.started(test.getClass().getName(), name == null ? "runTest" : name);
            }

            @Override
            public void addError(Test test, Throwable error) {
                listener.failed(error);
            }

            @Override
            public void addFailure(Test test, AssertionFailedError failure) {
                listener.failed(failure);
            }

            @Override
            public void endTest(Test test) {
                listener.finished();
            }
        });
        tests.run(result);
    }
}
