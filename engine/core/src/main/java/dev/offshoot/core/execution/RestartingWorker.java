package dev.offshoot.core.execution;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.worker.wire.BadMessageException;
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
    /** A worker keeps the deadline itself; this is for its last report to arrive. */
    private static final Duration GRACE = Duration.ofMillis(400);

    private static final Pattern BESIDE_THE_POINT =
            Pattern.compile("^(Picked up |NOTE: |WARNING: |at |Error: Could not create|Error: A fatal)|VM warning");

    private final Launch launch;
    private final Bounds bounds;
    private @Nullable WorkerJvm jvm;
    private boolean ready;
    private boolean servesTests;

    /** Negative until a JVM has said. */
    private int goalCount = -1;

    /** Of the request in hand. */
    private long bytesHeard;

    RestartingWorker(Launch launch, Bounds bounds) {
        this.launch = launch;
        this.bounds = bounds;
    }

    @Override
    public List<TestRun> runTests(List<String> testClasses, Deadline deadline) {
        TestSession session = new TestSession(testClasses, deadline, this::goalCount);
        hold(session, true, deadline);
        return session.runs();
    }

    @Override
    public Map<Integer, Boolean> screen(Map<Integer, List<String>> testsByMutant, Deadline deadline) {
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
    public void start() {
        if (jvm == null) {
            jvm = launch.start();
        }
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
        if (ready && existingTests != servesTests) {
            restart();
        }
        servesTests = existingTests;
        bytesHeard = 0;
        while (!conversation.isComplete() && !deadline.expired() && bytesHeard <= bounds.bytes()) {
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
    private boolean listen(WorkerJvm current, Conversation conversation, Deadline deadline) {
        try {
            return follow(
                    current, conversation, Deadline.after(deadline.remaining().plus(GRACE)));
        } catch (BadMessageException e) {
            conversation.lose(false);
            return false;
        }
    }

    private boolean follow(WorkerJvm current, Conversation conversation, Deadline limit) {
        int finishedByOthers = conversation.finished();
        Deadline part = limit.atMost(bounds.part());
        while (!limit.expired() && bytesHeard <= bounds.bytes()) {
            Decoder message =
                    current.receive(part.atMost(conversation.patience())).orElse(null);
            if (message == null) {
                if (!limit.expired()) {
                    conversation.lose(!current.hasEnded());
                }
                return false;
            }
            Message kind = message.constant(Message.class);
            int finished = conversation.finished();
            if (kind == Message.DONE || kind == Message.RETIRING) {
                // Or each next JVM could retire at the same place.
                require(kind == Message.DONE || finished > finishedByOthers, "retirement");
                return kind == Message.DONE;
            }
            if (kind != Message.ALIVE) {
                require(!conversation.isComplete(), "place");
                bytesHeard += WorkerJvm.weightOf(message);
                conversation.hear(kind, message);
            }
            if (conversation.finished() > finished) {
                part = limit.atMost(bounds.part());
            }
        }
        return false;
    }

    /** Null if the deadline comes first; the JVM then goes on starting, for the next call. */
    private @Nullable WorkerJvm awaitReady(Deadline deadline) {
        WorkerJvm current = jvm == null ? launch.start() : jvm;
        jvm = current;
        Deadline limit = deadline.atMost(bounds.startUp());
        while (!ready) {
            Optional<Decoder> message = current.receive(limit);
            if (message.isPresent()) {
                ready = saysReady(message.get());
            } else if (deadline.expired() && !current.hasEnded()) {
                return null;
            } else {
                restart();
                throw doesNotStart(current.lastWords());
            }
        }
        return current;
    }

    private boolean saysReady(Decoder message) {
        try {
            if (message.constant(Message.class) != Message.READY) {
                return false;
            }
            int count = message.integer();
            require(count == (goalCount < 0 ? launch.goalCount() : goalCount), "count of goals");
            goalCount = count;
            return true;
        } catch (BadMessageException e) {
            restart();
            throw doesNotStart(String.valueOf(e.getMessage()));
        }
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
