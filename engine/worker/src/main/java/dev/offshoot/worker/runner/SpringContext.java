package dev.offshoot.worker.runner;

import dev.offshoot.worker.guard.Guards;
import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Starts a test class's Spring context ahead of its tests. That is the project's own set-up, with no generated input in
 * it, and far too slow for a candidate's limits. Spring then keeps the context for every class that asks for the same.
 */
public final class SpringContext {
    private static final String PACKAGE = "org.springframework.test.context.";

    private SpringContext() {}

    public static boolean isUsedBy(Class<?> testClass) {
        Set<Class<?>> seen = new HashSet<>();
        for (Class<?> outer = testClass; outer != null; outer = outer.getEnclosingClass()) {
            for (Class<?> type = outer; type != null; type = type.getSuperclass()) {
                if (isMarked(type, seen)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Leaves the guards as they are for existing tests. If the context fails, so will each test, and say why. */
    public static void startFor(Class<?> testClass) {
        if (!isUsedBy(testClass)) {
            return;
        }
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        try {
            ClassLoader loader = testClass.getClassLoader();
            Class<?> manager = Class.forName(PACKAGE + "TestContextManager", true, loader);
            Object context = manager.getMethod("getTestContext")
                    .invoke(manager.getConstructor(Class.class).newInstance(testClass));
            Class.forName(PACKAGE + "TestContext", true, loader)
                    .getMethod("getApplicationContext")
                    .invoke(context);
        } catch (ReflectiveOperationException | LinkageError expected) {
            // Also where Spring is too old to offer this.
        }
    }

    private static boolean isMarked(Class<?> type, Set<Class<?>> seen) {
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            Class<?> kind = annotation.annotationType();
            if (kind.getName().matches(Pattern.quote(PACKAGE) + "(BootstrapWith|ContextConfiguration|ContextHierarchy)")
                    || (seen.add(kind) && isMarked(kind, seen))) {
                return true;
            }
        }
        return false;
    }
}
