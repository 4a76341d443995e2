package dev.offshoot.core.symbolic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.goal.Subject;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.worker.Holes;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.trace.TraceAgent;
import dev.offshoot.worker.trace.Tracer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A fixture that reads holes, loaded twice: as it was compiled, and traced. */
final class Traced implements AutoCloseable {
    private static final long FUEL = 1_200_000;
    private static final int MINOR_VERSION_OFFSET = 4;

    final Subject subject;
    final Concolic concolic;

    private final String name;
    private final Class<?> plain;
    private final Class<?> traced;

    private Traced(Subject subject, String name) throws ClassNotFoundException {
        this.subject = subject;
        this.name = name;
        this.concolic = new Concolic(subject.program(), subject.goals(), Optimizing.DEFAULT, null);
        this.plain = new Loader(false).loadClass(name);
        this.traced = new Loader(true).loadClass(name);
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Traced.class.getResourceAsStream("/symbolic/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static Traced compile(Path root, String name, String source, int release, String... options)
            throws IOException, ClassNotFoundException {
        Path file = Files.createDirectories(root.resolve("src")).resolve(name + ".java");
        Files.writeString(file, source);
        String classes = root.resolve("classes").toString();
        String classPath = Jars.of(Holes.class) + File.pathSeparator + classes;
        String[] arguments = Stream.concat(
                        Stream.of(options),
                        Stream.of(
                                "-g",
                                "-proc:none",
                                "-nowarn",
                                "--release",
                                "" + release,
                                "-cp",
                                classPath,
                                "-d",
                                classes,
                                file.toString()))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        return new Traced(Subject.of(root, source.lines().toList()), name);
    }

    /** What a static method returns without the tracer, or the class of what it throws. */
    Object plainResult(String method, List<Object> values) {
        return call(plain, method, values);
    }

    Object tracedResult(String method, List<Object> values) {
        Tracer.begin();
        try {
            return call(traced, method, values);
        } finally {
            Tracer.end();
        }
    }

    Trace trace(String method, List<Object> values) {
        Tracer.begin();
        call(traced, method, values);
        return concolic.read(outcome(values, Tracer.end()));
    }

    /** Where a run turned away from the line that a word marks. */
    Site missedSite(Trace trace, String word) {
        MissedCondition diagnosis =
                concolic.diagnose(trace, subject.lineGoal(word)).orElseThrow();
        assertThat(diagnosis.relevantHoles()).isNotEqualTo(new BitSet());
        return diagnosis.missed().site();
    }

    static Outcome outcome(List<Object> values, byte[] trace) {
        return new Outcome(
                Status.RETURNED, values, new float[0], new BitSet(), new int[0], 0, null, null, 0, trace, false);
    }

    private Object call(Class<?> type, String methodName, List<Object> values) {
        Holes.fill(values);
        Fuel.fill(FUEL);
        try {
            Method method = type.getDeclaredMethod(methodName);
            method.setAccessible(true);
            return method.invoke(null);
        } catch (InvocationTargetException e) {
            return e.getCause().getClass().getName();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(name + " has no " + methodName, e);
        } finally {
            Fuel.unlimited();
        }
    }

    @Override
    public void close() {
        concolic.close();
    }

    private final class Loader extends ClassLoader {
        private final boolean tracing;

        Loader(boolean tracing) {
            super(Traced.class.getClassLoader());
            this.tracing = tracing;
        }

        @Override
        protected Class<?> findClass(String className) throws ClassNotFoundException {
            if (subject.program().classNamed(className).isEmpty()) {
                throw new ClassNotFoundException(className);
            }
            byte[] original = subject.program().bytesOf(className).clone();
            // The minor version marks preview features, which this JVM has but was not told to allow.
            ByteBuffer.wrap(original).putShort(MINOR_VERSION_OFFSET, (short) 0);
            byte[] bytes = tracing ? TraceAgent.instrument(original, this) : original;
            return defineClass(className, bytes, 0, bytes.length);
        }
    }
}
