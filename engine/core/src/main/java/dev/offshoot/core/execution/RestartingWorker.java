package dev.offshoot.core.execution;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Message;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds conversations with one JVM after another. */
final class RestartingWorker implements Worker {
    private static final Duration START_UP = Duration.ofSeconds(90);

    /** A worker keeps the deadline itself; this is for its last report to arrive. */
    private static final Duration GRACE = Duration.ofMillis(400);

    private static final Pattern BESIDE_THE_POINT =
            Pattern.compile("^(Picked up |NOTE: |WARNING: |at |Error: Could not create|Error: A fatal)|VM warning");

    private final Launch launch;
    private @Nullable WorkerJvm jvm;
    private boolean ready;
    private boolean servesTests;

    /** Negative until a JVM has said. */
    private int goalCount = -1;

    RestartingWorker(Launch launch) {
        this.launch = launch;
    }

    @Override
    public List<TestRun> runTests(List<String> testClasses, Deadline deadline) {
        TestSession session = new TestSession(testClasses, deadline, this::goalCount);
        hold(session, true, deadline);
        return session.runs();
    }

    @Override
    public Map<Integer, Boolean> screen(Map<Integer, List<TestRun>> testsByMutant, Deadline deadline) {
        ScreenSession session = new ScreenSession(testsByMutant);
        hold(session, true, deadline);
        return session.killed();
    }

    @Override
    public List<Outcome> run(List<Candidate> candidates, Deadline deadline) {
        List<Probe> probes = candidates.stream()
                .map(candidate -> new Probe(candidate, new BitSet(), new BitSet(), 1))
                .toList();
        return explore(probes, new float[0], List.of(), 0, deadline).stream()
                .map(Exploration::first)
                .toList();
    }

    @Override
    public List<Exploration> explore(
            List<Probe> probes, float[] frontier, List<Object> constants, long randomSeed, Deadline deadline) {
        ProbeSession session = new ProbeSession(probes, frontier, constants, randomSeed, this::goalCount);
        hold(session, false, deadline);
        return session.explorations();
    }

    @Override
    public void restart() {
        if (jvm != null) {
            jvm.close();
        }
        jvm = null;
        ready = false;
    }

    @Override
    public void close() {
        restart();
    }

    /** Outcomes must have a distance for every goal even if the deadline came before any JVM was up. */
    private int goalCount() {
        if (goalCount < 0) {
            awaitReady(Deadline.never());
        }
        return goalCount;
    }

    private void hold(Conversation conversation, boolean existingTests, Deadline deadline) {
        // Existing tests run with few guards, and neither kind of run may see what the other left behind.
        if (existingTests != servesTests) {
            restart();
            servesTests = existingTests;
        }
        while (!conversation.isComplete() && !deadline.expired()) {
            if (ready && jvm != null && !jvm.isAlive()) {
                restart();
            }
            WorkerJvm current = awaitReady(deadline);
            if (current != null) {
                current.send(conversation.request(deadline));
                if (listen(current, conversation, deadline)) {
                    return;
                }
                restart();
            }
        }
    }

    /** Returns whether the JVM served the request to its end. */
    private static boolean listen(WorkerJvm current, Conversation conversation, Deadline deadline) {
        Deadline limit = Deadline.after(deadline.remaining().plus(GRACE));
        while (!limit.expired()) {
            Optional<Decoder> message =
                    current.receive(limit.atMost(conversation.patience()).remaining());
            if (message.isEmpty()) {
                if (!limit.expired()) {
                    conversation.lose(!current.hasEnded());
                }
                return false;
            }
            Message kind = message.get().constant(Message.class);
            if (kind == Message.DONE || kind == Message.RETIRING) {
                return kind == Message.DONE;
            }
            conversation.hear(kind, message.get());
        }
        return false;
    }

    /** Null if the deadline comes first; the JVM then goes on starting, for the next call. */
    private @Nullable WorkerJvm awaitReady(Deadline deadline) {
        WorkerJvm current = jvm == null ? launch.start() : jvm;
        jvm = current;
        Deadline limit = deadline.atMost(START_UP);
        while (!ready) {
            Optional<Decoder> message = current.receive(limit.remaining());
            if (message.isPresent()) {
                ready = message.get().constant(Message.class) == Message.READY;
                goalCount = ready ? message.get().integer() : goalCount;
            } else if (deadline.expired() && !current.hasEnded()) {
                return null;
            } else {
                restart();
                throw doesNotStart(current.lastWords());
            }
        }
        return current;
    }

    private OffshootException doesNotStart(String output) {
        String reason = output.lines()
                .map(String::strip)
                .filter(line ->
                        !line.isEmpty() && !BESIDE_THE_POINT.matcher(line).find())
                .limit(3)
                .collect(Collectors.joining("; "));
        return OffshootException.build("The JVM for the tests of "
                + launch.workers().module().name() + " does not start ("
                + (reason.isEmpty() ? "it gave no reason" : reason)
                + "). Check the options that the build gives it, such as Surefire's argLine.");
    }
}
