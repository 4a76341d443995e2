package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.launch.Agent;
import dev.offshoot.worker.runner.Runners;
import dev.offshoot.worker.wire.TestStyle;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Collectors;

/**
 * Runs each test of a plan alone, and twice.
 *
 * <p>The arguments are the plan, which has a framework, a class and a method on each line; the file for results; and the
 * milliseconds that a test may take. The results open with {@link #READY}. For each test follow its {@link Finding}, a
 * message, and JaCoCo's execution data for its first run, after its length.
 */
public final class VerifierMain {
    public static final int READY = 0x0FF5;

    public enum Finding {
        PASSED,
        FAILED,
        GUARD_TRIPPED
    }

    private final Runners runners = new Runners();
    private final Timer watchdog = new Timer("offshoot-watchdog", true);
    private final Object jacoco;
    private final Method executionData;

    private VerifierMain() throws ReflectiveOperationException {
        // By name, so that the worker links against nothing that the project's JVM may lack.
        jacoco = Class.forName("org.jacoco.agent.rt.RT").getMethod("getAgent").invoke(null);
        executionData = Class.forName("org.jacoco.agent.rt.IAgent").getMethod("getExecutionData", boolean.class);
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        List<String> plan = Files.readAllLines(Paths.get(arguments[0]));
        Set<String> testMethods =
                plan.stream().map(line -> line.split(" ", -1)[2]).collect(Collectors.toSet());
        Agent.instrumentation().addTransformer(new FolderClasses(testMethods));
        VerifierMain verifier = new VerifierMain();
        try (DataOutputStream results =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Paths.get(arguments[1]))))) {
            results.writeInt(READY);
            results.flush();
            for (String line : plan) {
                if (!verifier.verify(line.split(" ", -1), Long.parseLong(arguments[2]), results)) {
                    break;
                }
            }
        }
        Guards.halt(0);
    }

    /** Whether this JVM is still fit for the next test. */
    private boolean verify(String[] test, long limitMillis, DataOutputStream results)
            throws IOException, ReflectiveOperationException {
        TimerTask timeUp = new TimerTask() {
            @Override
            public void run() {
                Guards.halt(1);
            }
        };
        watchdog.schedule(timeUp, limitMillis);
        takeCoverage();
        Trial trial = new Trial(runners.of(TestStyle.valueOf(test[0])), test[1], test[2]);
        trial.run("");
        byte[] coverage = takeCoverage();
        if (trial.finding() == Finding.PASSED) {
            trial.run("when run a second time, ");
        }
        timeUp.cancel();
        results.writeUTF(trial.finding().name());
        results.writeUTF(trial.message());
        results.writeInt(coverage.length);
        results.write(coverage);
        results.flush();
        return trial.finding() != Finding.GUARD_TRIPPED;
    }

    private byte[] takeCoverage() throws ReflectiveOperationException {
        return (byte[]) executionData.invoke(jacoco, true);
    }
}
