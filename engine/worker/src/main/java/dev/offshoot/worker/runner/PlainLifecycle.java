package dev.offshoot.worker.runner;

import dev.offshoot.worker.Template;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Runs a shell whose lifecycle is nothing but a constructor and set-up and tear-down methods, without its framework,
 * which costs many times more than most candidates do. A rule, a runner, an extension or anything else unknown leaves
 * the shell to the framework.
 */
public final class PlainLifecycle {
    private static final String ENTRY = "offshootEntry";
    private static final Pattern BEFORE = Pattern.compile(
            "org\\.junit\\.(Before|jupiter\\.api\\.BeforeEach)|org\\.testng\\.annotations\\.BeforeMethod");
    private static final Pattern AFTER =
            Pattern.compile("org\\.junit\\.(After|jupiter\\.api\\.AfterEach)|org\\.testng\\.annotations\\.AfterMethod");
    private static final Pattern HARMLESS = Pattern.compile("java\\..*|org\\.junit\\.(Test|Ignore|FixMethodOrder)"
            + "|org\\.junit\\.jupiter\\.(params\\..*|api\\.(Test|RepeatedTest|Disabled|DisplayName|Tag|Order))"
            + "|org\\.testng\\.annotations\\.(Test|DataProvider|Ignore)");
    private static final String EXTENSIONS = "META-INF/services/org.junit.jupiter.api.extension.Extension";
    private static final boolean MAY_LOAD_EXTENSIONS = ClassLoader.getSystemResource(EXTENSIONS) != null
            && (Boolean.getBoolean("junit.jupiter.extensions.autodetection.enabled")
                    || ClassLoader.getSystemResource("junit-platform.properties") != null);

    private final Constructor<?> constructor;
    private final List<Method> before = new ArrayList<>();
    private final List<Method> after = new ArrayList<>();

    private PlainLifecycle(Constructor<?> constructor) {
        this.constructor = constructor;
        constructor.setAccessible(true);
    }

    /** Null unless the shell is that plain. */
    public static @Nullable PlainLifecycle of(Class<?> shell) {
        Constructor<?>[] constructors = shell.getDeclaredConstructors();
        if (MAY_LOAD_EXTENSIONS || constructors.length != 1 || constructors[0].getParameterCount() > 0) {
            return null;
        }
        PlainLifecycle lifecycle = new PlainLifecycle(constructors[0]);
        Set<String> overridden = new HashSet<>();
        for (Class<?> type = shell; type != null && type != Object.class; type = type.getSuperclass()) {
            if (type.getName().startsWith("junit.") || !lifecycle.add(type, overridden)) {
                return null;
            }
        }
        return lifecycle;
    }

    public void run(BooleanSupplier beginNext, TestListener listener) {
        while (beginNext.getAsBoolean()) {
            Object test = null;
            try {
                test = constructor.newInstance();
                for (Method method : before) {
                    method.invoke(test);
                }
                Template.run(test);
            } catch (Throwable failure) {
                listener.failed(unwrapped(failure));
            }
            for (int i = 0; test != null && i < after.size(); i++) {
                try {
                    after.get(i).invoke(test);
                } catch (Throwable failure) {
                    listener.failed(unwrapped(failure));
                }
            }
        }
    }

    /** Takes in one class of the hierarchy, from the shell upward, and tells whether it is plain. */
    private boolean add(Class<?> type, Set<String> overridden) {
        if (type.getInterfaces().length > 0
                || !isHarmless(type)
                || !Arrays.stream(type.getDeclaredFields()).allMatch(PlainLifecycle::isHarmless)) {
            return false;
        }
        int setUps = 0;
        int tearDowns = 0;
        for (Method method : type.getDeclaredMethods()) {
            boolean visible = method.getParameterCount() > 0 || overridden.add(method.getName());
            if (method.getName().equals(ENTRY) || isHarmless(method)) {
                continue;
            }
            String annotation = method.getAnnotations()[0].annotationType().getName();
            if (!visible
                    || method.getAnnotations().length > 1
                    || method.getParameterCount() > 0
                    || Modifier.isStatic(method.getModifiers())) {
                return false;
            }
            method.setAccessible(true);
            if (BEFORE.matcher(annotation).matches() && setUps++ == 0) {
                before.add(0, method);
            } else if (AFTER.matcher(annotation).matches() && tearDowns++ == 0) {
                after.add(method);
            } else {
                // Two in one class, too: their order is the framework's secret.
                return false;
            }
        }
        return true;
    }

    private static boolean isHarmless(AnnotatedElement element) {
        for (Annotation annotation : element.getDeclaredAnnotations()) {
            if (!HARMLESS.matcher(annotation.annotationType().getName()).matches()) {
                return false;
            }
        }
        return true;
    }

    private static Throwable unwrapped(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof InvocationTargetException && cause != null ? cause : failure;
    }
}
