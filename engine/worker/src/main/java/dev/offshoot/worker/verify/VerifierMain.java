package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.launch.Agent;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.Runners;
import dev.offshoot.worker.runner.SpringContext;
import dev.offshoot.worker.verify.hook.Asserted;
import dev.offshoot.worker.verify.hook.Chance;
import dev.offshoot.worker.verify.hook.Seen;
import dev.offshoot.worker.wire.TestStyle;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.UnmodifiableClassException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Collectors;

/**
 * Takes the steps of a plan.
 *
 * <p>The arguments are the plan, which has a {@link Mode}, a framework, a class and a method on each line; the file for
 * results; the milliseconds that a step may take; and a {@link Luck}. The results open with {@link #READY}. For each
 * step follow its {@link Finding}, a message, the line where the test failed, details after their count, and JaCoCo's
 * execution data after its length. The class path is in a file beside the plan.
 */
public final class VerifierMain {
    public static final int READY = 0x0FF5;

    public static final Duration LIMIT_OF_A_CONTEXT = Duration.ofMinutes(3);
    public static final Duration LIMIT_OF_A_CLASS = Duration.ofMinutes(10);

    /** Each jump changes the year, the month, the day of the week and the time of day. */
    private static final long CLOCK_JUMP =
            Duration.ofDays(414).plusHours(3).plusSeconds(433).toMillis();

    private static final int GOLDEN_RATIO = 0x9E3779B9;
    private static final int RUNS_LEFT_TO_CHANCE = 9;
    private static final Duration TIME_FOR_REPEATS = Duration.ofSeconds(2);

    public enum Mode {
        /** Twice, with the coverage of the first run, and with static state followed. */
        MEASURE,
        /** The details are those of {@link Seen}. */
        ONCE,
        /** Once, in a class loader of its own. */
        ALONE,
        /** An existing test, or with no method a whole class. The details name the tests that failed. */
        EXISTING,
        /** A whole existing class, under any framework. The details are those of {@link Asserted}. */
        VALUES
    }

    /** What a JVM makes of the things that are left to chance. */
    public enum Luck {
        USUAL,
        /** Hash orders are turned round and the clock is ahead. A test that reads it, or a random number, runs often. */
        CONTRARY
    }

    public enum Finding {
        PASSED,
        FAILED,
        /** It failed for want of a class or a member. */
        UNLINKED,
        GUARD_TRIPPED
    }

    private final Runners runners = new Runners();
    private final Timer watchdog = new Timer("offshoot-watchdog", true);
    private final URL[] folders;
    private final Set<String> newTests;
    private final Luck luck;

    private VerifierMain(Set<String> newTests, Luck luck) throws IOException {
        this.newTests = newTests;
        this.luck = luck;
        folders = OwnClasses.foldersOf(System.getProperty("java.class.path"));
    }

    public static void main(String[] arguments)
            throws IOException, ReflectiveOperationException, UnmodifiableClassException {
        List<String[]> plan = Files.readAllLines(Paths.get(arguments[0])).stream()
                .map(line -> line.split(" ", -1))
                .collect(Collectors.toList());
        Set<String> newMethods = plan.stream()
                .filter(step -> Mode.valueOf(step[0]) != Mode.EXISTING)
                .map(step -> step[3])
                .collect(Collectors.toSet());
        Set<String> newTests = plan.stream()
                .filter(step -> Mode.valueOf(step[0]) != Mode.EXISTING)
                .map(step -> step[2] + "#" + step[3])
                .collect(Collectors.toSet());
        // The JVM was given a jar that stands for it.
        System.setProperty(
                "java.class.path",
                String.join(File.pathSeparator, Files.readAllLines(Paths.get(arguments[0] + ".classpath"))));
        VerifierMain verifier = new VerifierMain(newTests, Luck.valueOf(arguments[3]));
        verifier.prepareRun(0);
        ChanceInstaller.install(Agent.instrumentation(), verifier.luck == Luck.CONTRARY);
        if (plan.stream().anyMatch(step -> Mode.valueOf(step[0]) == Mode.MEASURE)) {
            Agent.instrumentation().addTransformer(new FolderClasses(newMethods));
        }
        try (DataOutputStream results =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Paths.get(arguments[1]))))) {
            results.writeInt(READY);
            results.flush();
            for (String[] step : plan) {
                if (!verifier.take(step, Long.parseLong(arguments[2]), results)) {
                    break;
                }
            }
        }
        Guards.halt(0);
    }

    /** Whether this JVM is still fit for the next step. */
    private boolean take(String[] step, long limitMillis, DataOutputStream results)
            throws IOException, ReflectiveOperationException {
        Mode mode = Mode.valueOf(step[0]);
        boolean hasContext = startContext(step[2]);
        // A context cannot be shared with classes that are loaded anew.
        mode = hasContext && mode == Mode.ALONE ? Mode.ONCE : mode;
        TimerTask timeUp = haltAfter(mode == Mode.VALUES ? LIMIT_OF_A_CLASS.toMillis() : limitMillis);
        if (mode == Mode.VALUES) {
            List<String> values = ValueRun.of(step[2], runners);
            timeUp.cancel();
            write(results, Finding.PASSED, "", 0, values, new byte[0]);
            return true;
        }
        Runner runner = runners.of(TestStyle.valueOf(step[1]));
        Trial trial = new Trial(runner, step[2], step[3]);
        byte[] coverage = mode == Mode.MEASURE ? measure(trial) : new byte[0];
        if (mode == Mode.ONCE) {
            trial.run("", VerifierMain.class.getClassLoader());
        } else if (mode == Mode.ALONE) {
            runAlone(trial);
        }
        List<String> details =
                mode == Mode.EXISTING ? ClassRun.failures(runner, step[2], step[3], newTests) : Seen.take();
        timeUp.cancel();
        write(results, trial.finding(), trial.message(), trial.line(), details, coverage);
        return trial.finding() != Finding.GUARD_TRIPPED;
    }

    private boolean startContext(String className) {
        TimerTask timeUp = haltAfter(LIMIT_OF_A_CONTEXT.toMillis());
        try {
            Class<?> type = Class.forName(className, false, VerifierMain.class.getClassLoader());
            SpringContext.startFor(type);
            return SpringContext.isUsedBy(type);
        } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
            return false;
        } finally {
            timeUp.cancel();
        }
    }

    private TimerTask haltAfter(long millis) {
        TimerTask timeUp = new TimerTask() {
            @Override
            public void run() {
                Guards.halt(1);
            }
        };
        watchdog.schedule(timeUp, millis);
        return timeUp;
    }

    private static void write(
            DataOutputStream results, Finding finding, String message, int line, List<String> details, byte[] coverage)
            throws IOException {
        results.writeUTF(finding.name());
        results.writeUTF(message);
        results.writeInt(line);
        results.writeInt(details.size());
        for (String detail : details) {
            results.writeUTF(detail);
        }
        results.writeInt(coverage.length);
        results.write(coverage);
        results.flush();
    }

    private byte[] measure(Trial trial) throws ReflectiveOperationException {
        takeCoverage();
        prepareRun(0);
        trial.run("", VerifierMain.class.getClassLoader());
        byte[] coverage = takeCoverage();
        long start = System.nanoTime();
        for (int run = 1; trial.finding() == Finding.PASSED && (run == 1 || deservesMore(trial, run, start)); run++) {
            prepareRun(run);
            trial.run(run == 1 ? "when run a second time, " : "when run again, ", VerifierMain.class.getClassLoader());
        }
        return coverage;
    }

    private boolean deservesMore(Trial trial, int runs, long start) {
        return luck == Luck.CONTRARY
                && trial.tookAChance()
                && runs < RUNS_LEFT_TO_CHANCE
                && System.nanoTime() - start < TIME_FOR_REPEATS.toNanos();
    }

    private void prepareRun(int run) {
        boolean contrary = luck == Luck.CONTRARY;
        Chance.set(
                contrary ? (run + 1) * CLOCK_JUMP : 0,
                (contrary ? run + 2 : run) * GOLDEN_RATIO,
                contrary == (run % 2 == 0));
    }

    private void runAlone(Trial trial) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        try (OwnClasses own = new OwnClasses(folders)) {
            thread.setContextClassLoader(own);
            trial.run("", own);
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    /** By name, so that the worker links against nothing that the project's JVM may lack. */
    private static byte[] takeCoverage() throws ReflectiveOperationException {
        Object jacoco =
                Class.forName("org.jacoco.agent.rt.RT").getMethod("getAgent").invoke(null);
        return (byte[]) Class.forName("org.jacoco.agent.rt.IAgent")
                .getMethod("getExecutionData", boolean.class)
                .invoke(jacoco, true);
    }
}
