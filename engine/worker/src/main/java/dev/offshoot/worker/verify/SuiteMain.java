package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.launch.Agent;
import dev.offshoot.worker.launch.ProjectClasses;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.Probes;
import dev.offshoot.worker.run.ProbeSensors;
import dev.offshoot.worker.run.Sensors;
import dev.offshoot.worker.run.TraceSensors;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.Runners;
import dev.offshoot.worker.runner.TestListener;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.IllegalClassFormatException;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/**
 * Runs a whole test suite under one of the agents or under none, and writes down the result of every invocation. A
 * worker will not do for that: it leaves out the invocations that add nothing, and cuts stress tests short. Its
 * caller is {@code AgentsBenchmark}.
 *
 * <p>The arguments are a {@link Mode}, the file that lists the classes, the file for results, the overlay, the folder
 * of the tests, and the seconds that a test may compute under an agent. Each result is a line: a name, a tab, and a
 * few words.
 */
public final class SuiteMain implements TestListener {
    public static final String PASSED = "passed";
    public static final String TOO_SLOW = "stopped as too slow";
    public static final String REWRITTEN = "rewritten";

    /** Opens the name in a line about a class that an agent was given. */
    public static final String CLASS = "class ";

    private static final long TICK_MILLIS = 50;

    public enum Mode {
        PLAIN,
        FAST,
        TRACING,
        VERIFYING
    }

    private final PrintStream results;
    private final @Nullable Sensors sensors;
    private final long limitMillis;
    private final Timer timer = new Timer("offshoot-time-limit", true);
    private final Map<String, Integer> invocations = new HashMap<>();
    private String className = "";
    private @Nullable String running;
    private @Nullable TimerTask stopper;
    private String result = PASSED;

    private SuiteMain(PrintStream results, @Nullable Sensors sensors, long limitMillis) {
        this.results = results;
        this.sensors = sensors;
        this.limitMillis = limitMillis;
    }

    public static void main(String[] arguments) throws IOException, UnmodifiableClassException {
        Mode mode = Mode.valueOf(arguments[0]);
        try (PrintStream results = new PrintStream(arguments[2], "UTF-8")) {
            Sensors sensors = mode == Mode.PLAIN ? null : install(mode, Paths.get(arguments[3]), arguments[4], results);
            SuiteMain suite = new SuiteMain(results, sensors, Long.parseLong(arguments[5]) * 1000);
            Runners runners = new Runners();
            for (String className : Files.readAllLines(Paths.get(arguments[1]))) {
                suite.run(className, runners);
            }
        }
        Guards.halt(0);
    }

    private static @Nullable Sensors install(Mode mode, Path overlay, String tests, PrintStream results)
            throws IOException, UnmodifiableClassException {
        if (mode == Mode.VERIFYING) {
            ChanceInstaller.install(Agent.instrumentation(), false);
            Guards.enforce(Guards.Policy.EXISTING_TESTS);
            add(new FolderClasses(Collections.emptySet()), results);
            return null;
        }
        ProjectClasses classes = new ProjectClasses(overlay, Collections.singletonList(tests), mode == Mode.TRACING);
        Probes.load(overlay.resolve("goals.bin"));
        Fuel.unlimited();
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        add(classes, results);
        return mode == Mode.TRACING ? new TraceSensors() : new ProbeSensors();
    }

    /** The JVM hides a transformer's failure, and a class that was left as it was would pass unfairly. */
    private static void add(ClassFileTransformer classes, PrintStream results) {
        Agent.instrumentation().addTransformer(new ClassFileTransformer() {
            @Override
            public byte @Nullable [] transform(
                    @Nullable ClassLoader loader,
                    @Nullable String name,
                    @Nullable Class<?> redefined,
                    @Nullable ProtectionDomain domain,
                    byte[] bytes) {
                try {
                    byte[] rewritten = classes.transform(loader, name, redefined, domain, bytes);
                    if (rewritten != null) {
                        results.println(CLASS + name + "\t" + REWRITTEN);
                    }
                    return rewritten;
                } catch (IllegalClassFormatException | RuntimeException | Error failure) {
                    results.println(CLASS + name + "\t" + failure.getClass().getName());
                    return null;
                }
            }
        });
    }

    private void run(String name, Runners runners) {
        className = name;
        try {
            Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
            for (Runner runner : runners.of(type)) {
                runner.runClass(type, this);
            }
        } catch (ClassNotFoundException | RuntimeException | Error failure) {
            failed(failure);
        }
        Thread.interrupted();
    }

    @Override
    public synchronized void started(String testClass, String methodName) {
        running = testClass + "#" + methodName;
        result = PASSED;
        if (sensors != null) {
            sensors.begin();
            stopper = new TimerTask() {
                @Override
                public void run() {
                    stop(this);
                }
            };
            // Again and again, since the test's own thread may overwrite it.
            timer.schedule(stopper, limitMillis, TICK_MILLIS);
        }
    }

    private synchronized void stop(TimerTask task) {
        if (task.equals(stopper)) {
            Fuel.fill(0);
        }
    }

    @Override
    public synchronized void failed(Throwable failure) {
        result = "failed with " + failure.getClass().getName();
        if (running == null) {
            write(className);
        }
    }

    @Override
    public synchronized void aborted(Throwable assumption) {
        result = "aborted";
    }

    @Override
    public synchronized void finished() {
        if (sensors != null && stopper != null) {
            stopper.cancel();
            stopper = null;
            result = Fuel.exhausted() ? TOO_SLOW : result;
            Fuel.unlimited();
            sensors.end();
        }
        write(running == null ? className : running);
        running = null;
    }

    private void write(String name) {
        results.println(name + "[" + invocations.merge(name, 1, Integer::sum) + "]\t" + result);
    }
}
