package dev.offshoot.core.execution;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Has a list of existing test classes run. */
final class TestSession implements Conversation {
    private static final int LEAST_PATIENCE_SECONDS = 5;
    private static final int MOST_PATIENCE_SECONDS = 60;
    private static final int STALLS_IN_THE_TIME = 100;

    private final List<String> classes;
    private final IntSupplier goalCount;
    private final Duration patience;
    private final Duration stall;
    private final List<TestRun> runs = new ArrayList<>();
    private int finishedClasses;
    private @Nullable Name running;
    private @Nullable TestRun outside;

    private record Name(String className, String methodName, int invocation) {
        Name(Decoder in) {
            this(in.text(), in.text(), in.integer());
            require(invocation >= 0, "invocation");
        }
    }

    TestSession(List<String> classes, Deadline deadline, IntSupplier goalCount) {
        this.classes = classes;
        this.goalCount = goalCount;
        stall = deadline.remaining().dividedBy(STALLS_IN_THE_TIME);
        // One test may take a quarter of the time before it counts as hung.
        long quarter = deadline.remaining().toSeconds() / 4;
        patience = Duration.ofSeconds(Math.max(LEAST_PATIENCE_SECONDS, Math.min(MOST_PATIENCE_SECONDS, quarter)));
    }

    List<TestRun> runs() {
        finishClass();
        return List.copyOf(runs);
    }

    @Override
    public boolean isComplete() {
        return finishedClasses >= classes.size();
    }

    @Override
    public int finished() {
        return finishedClasses;
    }

    @Override
    public Encoder request(Deadline deadline) {
        return Encoder.of(Message.RUN_TESTS)
                .wide(stall.toNanos())
                .texts(classes.subList(finishedClasses, classes.size()));
    }

    @Override
    public Duration patience() {
        return patience;
    }

    @Override
    public void hear(Message kind, Decoder body) {
        switch (kind) {
            case TEST_STARTED -> running = new Name(body);
            case TEST_FINISHED -> add(read(body));
            case CLASS_FINISHED -> finishClass();
            default -> {
                // Loading classes is progress, as in a framework that is starting up.
            }
        }
    }

    @Override
    public void lose(boolean silent) {
        if (isComplete()) {
            return;
        }
        if (running != null) {
            add(failure(running));
        }
        add(failure(new Name(classes.get(finishedClasses), "", 0)));
        finishClass();
    }

    private void add(TestRun run) {
        running = null;
        if (run.outsideTests()) {
            outside = outside == null ? run : merge(outside, run);
        } else {
            runs.add(run);
        }
    }

    private void finishClass() {
        if (outside != null) {
            runs.add(outside);
        }
        outside = null;
        running = null;
        finishedClasses++;
    }

    private TestRun read(Decoder in) {
        Name name = new Name(in);
        var run = new TestRun(
                name.className(),
                name.methodName(),
                name.invocation(),
                in.flag(),
                in.flag(),
                Duration.ofNanos(in.wide()),
                Outcomes.goals(in, goalCount.getAsInt()),
                Outcomes.distances(in, goalCount.getAsInt()),
                in.bits());
        require(!run.time().isNegative(), "time");
        return run;
    }

    private TestRun failure(Name name) {
        return new TestRun(
                name.className(),
                name.methodName(),
                name.invocation(),
                false,
                false,
                Duration.ZERO,
                new BitSet(),
                Outcomes.unreached(goalCount.getAsInt()),
                new BitSet());
    }

    /** Adds to {@code sum} in place, which nobody else has seen yet. */
    private static TestRun merge(TestRun sum, TestRun more) {
        sum.covered().or(more.covered());
        sum.enteredMethods().or(more.enteredMethods());
        for (int goal = 0; goal < sum.distances().length; goal++) {
            sum.distances()[goal] = Math.min(sum.distances()[goal], more.distances()[goal]);
        }
        return new TestRun(
                sum.className(),
                "",
                0,
                sum.passed() && more.passed(),
                false,
                sum.time().plus(more.time()),
                sum.covered(),
                sum.distances(),
                sum.enteredMethods());
    }
}
