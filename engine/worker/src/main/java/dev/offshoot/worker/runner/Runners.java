package dev.offshoot.worker.runner;

import dev.offshoot.worker.wire.TestStyle;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Picks runners. Each is made on first use, because it links only if the project has its framework. */
public final class Runners {
    private final Map<TestStyle, Runner> made = new EnumMap<>(TestStyle.class);

    public Runner of(TestStyle style) {
        return made.computeIfAbsent(style, Runners::create);
    }

    /** The runners that between them run all of a class's tests. */
    public List<Runner> of(Class<?> testClass) {
        List<Runner> runners = new ArrayList<>();
        if (Modifier.isAbstract(testClass.getModifiers()) && !hasSuite(testClass)) {
            return runners;
        }
        boolean classic = isTestCase(testClass)
                || hasSuite(testClass)
                || mentions(testClass, "org.junit.Test")
                || mentions(testClass, "org.junit.runner.RunWith");
        if (classic) {
            // JUnit 4 also runs the tests of JUnit 3, and suites that mix the two.
            runners.add(of(isPresent("org.junit.runner.Request") ? TestStyle.JUNIT4 : TestStyle.JUNIT3));
        }
        boolean testNg = mentions(testClass, "org.testng.annotations.Test");
        if (testNg) {
            runners.add(of(TestStyle.TESTNG));
        }
        if ((!(classic || testNg) || mentions(testClass, "org.junit.jupiter."))
                && isPresent("org.junit.platform.launcher.Launcher")) {
            runners.add(of(TestStyle.JUPITER));
        }
        return runners;
    }

    private static Runner create(TestStyle style) {
        switch (style) {
            case JUNIT3:
                return new JUnit3Runner();
            case JUNIT4:
                return new JUnit4Runner();
            case JUPITER:
                return new JupiterRunner();
            case TESTNG:
                return new TestNgRunner();
        }
        throw new IllegalArgumentException("No runner for " + style);
    }

    static boolean hasSuite(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals("suite")
                        && method.getParameterCount() == 0
                        && Modifier.isStatic(method.getModifiers())
                        && method.getReturnType().getName().startsWith("junit."));
    }

    private static boolean isTestCase(Class<?> testClass) {
        for (Class<?> type = testClass; type != null; type = type.getSuperclass()) {
            if (type.getName().equals("junit.framework.TestCase")) {
                return true;
            }
        }
        return false;
    }

    private static boolean mentions(Class<?> testClass, String annotationPrefix) {
        List<Annotation> annotations = new ArrayList<>();
        for (Class<?> type = testClass; type != null; type = type.getSuperclass()) {
            annotations.addAll(Arrays.asList(type.getDeclaredAnnotations()));
            for (Method method : type.getDeclaredMethods()) {
                annotations.addAll(Arrays.asList(method.getDeclaredAnnotations()));
            }
        }
        return annotations.stream()
                .anyMatch(found -> found.annotationType().getName().startsWith(annotationPrefix));
    }

    private static boolean isPresent(String className) {
        try {
            Class.forName(className, false, Runners.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
