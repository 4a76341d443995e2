package dev.offshoot.worker.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.TestListener;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ClassRunTest {
    /** Each of its tests calls the hook for a process, and swallows the refusal. */
    private static final class Swallowing implements Runner {
        @Override
        public void runClass(Class<?> testClass, TestListener listener) {
            for (String className : Arrays.asList("A", "B")) {
                listener.started(className, "test");
                Throwable unused = catchThrowable(Guards::process);
                listener.finished();
            }
        }

        @Override
        public void runMethod(Class<?> testClass, String methodName, TestListener listener) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void runShell(Class<?> shell, BooleanSupplier beginNext, TestListener listener) {
            throw new UnsupportedOperationException();
        }
    }

    @AfterEach
    void lowerTheGuards() {
        Guards.enforce(Guards.Policy.OFF);
    }

    @Test
    void aNewTestThatSwallowsARefusalFailsAndItsExistingNamesakeDoesNot() {
        assertThat(ClassRun.failures(new Swallowing(), Object.class.getName(), "", Collections.singleton("A#test")))
                .containsExactly("A#test");
    }
}
