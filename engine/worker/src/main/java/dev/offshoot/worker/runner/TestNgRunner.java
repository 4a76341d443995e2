package dev.offshoot.worker.runner;

import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.testng.ITestNGListener;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlInclude;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/** Runs a TestNG class. TestNG announces a test only after its set-up, which therefore counts as the class's. */
final class TestNgRunner implements Runner {
    @Override
    public void runClass(Class<?> testClass, TestListener listener) {
        launch(testClass, Collections.emptyList(), listener);
    }

    @Override
    public void runMethod(Class<?> testClass, String methodName, TestListener listener) {
        launch(testClass, Collections.singletonList(new XmlInclude(methodName)), listener);
    }

    @Override
    public void runShell(Class<?> shell, BooleanSupplier beginNext, TestListener listener) {
        CandidateRows.feedFrom(beginNext);
        runMethod(shell, "offshootEntry", listener);
    }

    private static void launch(Class<?> testClass, List<XmlInclude> methods, TestListener listener) {
        XmlSuite suite = new XmlSuite();
        suite.setVerbose(0);
        suite.setDataProviderThreadCount(1);
        // One candidate's failed tear-down must not skip those after it.
        suite.setConfigFailurePolicy(XmlSuite.FailurePolicy.CONTINUE);
        XmlClass tests = new XmlClass(testClass);
        tests.getIncludedMethods().addAll(methods);
        new XmlTest(suite).getXmlClasses().add(tests);
        TestNG testNg = new TestNG(false);
        testNg.setVerbose(0);
        testNg.setXmlSuites(Collections.singletonList(suite));
        ITestNGListener events = new Events(listener);
        testNg.addListener(events);
        testNg.run();
    }

    private static final class Events extends TestListenerAdapter {
        private final TestListener listener;
        private boolean running;

        Events(TestListener listener) {
            this.listener = listener;
        }

        @Override
        public void onTestStart(ITestResult test) {
            running = true;
            listener.started(
                    test.getTestClass().getRealClass().getName(),
                    test.getMethod().getMethodName());
        }

        @Override
        public void onTestSuccess(ITestResult test) {
            finish();
        }

        @Override
        public void onTestFailure(ITestResult test) {
            listener.failed(reasonOf(test));
            finish();
        }

        @Override
        public void onTestFailedButWithinSuccessPercentage(ITestResult test) {
            onTestFailure(test);
        }

        @Override
        public void onTestSkipped(ITestResult test) {
            listener.aborted(reasonOf(test));
            finish();
        }

        @Override
        public void onConfigurationFailure(ITestResult setUp) {
            listener.failed(reasonOf(setUp));
        }

        /** Some versions skip a test without starting it. */
        private void finish() {
            if (running) {
                running = false;
                listener.finished();
            }
        }

        private static Throwable reasonOf(ITestResult result) {
            return result.getThrowable() == null ? new AssertionError(result.getName()) : result.getThrowable();
        }
    }
}
