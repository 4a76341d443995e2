package dev.offshoot.core.instrument;

import dev.offshoot.core.goal.Subject;
import dev.offshoot.worker.probe.Probes;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.tree.ClassNode;

/** A subject's classes, in some instrumented form, in a loader of their own. */
final class Loaded extends ClassLoader {
    private final Map<String, byte[]> classes;

    Loaded(Map<String, byte[]> classes) {
        super(Loaded.class.getClassLoader());
        this.classes = classes;
    }

    /** Also makes the overlay's goal table the current one. */
    static Loaded overlay(Subject subject, Path directory) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (ClassNode type : subject.program().classes()) {
            classes.put(type.name, Files.readAllBytes(directory.resolve(type.name + ".class")));
        }
        Probes.load(directory.resolve(Overlay.GOAL_TABLE));
        return new Loaded(classes);
    }

    static Loaded overlay(Subject subject) throws IOException {
        Path directory = subject.project().root().resolve("overlay");
        Overlay.write(subject.program(), subject.goals(), directory);
        return overlay(subject, directory);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name.replace('.', '/'));
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** What a static method returns, or the class of what it throws. */
    Object call(String className, String methodName, Object... arguments) throws ReflectiveOperationException {
        Method method = Arrays.stream(loadClass(className).getMethods())
                .filter(candidate -> candidate.getName().equals(methodName))
                .findFirst()
                .orElseThrow();
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            return e.getCause().getClass();
        }
    }
}
