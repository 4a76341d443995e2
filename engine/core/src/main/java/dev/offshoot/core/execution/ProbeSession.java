package dev.offshoot.core.execution;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import dev.offshoot.worker.wire.TestStyle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Has a list of probes explored. */
final class ProbeSession implements Conversation {
    /** The worker's own watchdog ends runs long before this; it is for class-level set-up and frozen JVMs. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final List<Probe> probes;
    private final float[] frontier;
    private final List<Object> constants;
    private final IntSupplier goalCount;

    /** One a probe, so that a restart in between changes nothing. */
    private final long[] randomSeeds;

    private final List<Exploration> explorations = new ArrayList<>();
    private @Nullable Outcome first;
    private long lastReport = System.nanoTime();

    ProbeSession(List<Probe> probes, float[] frontier, List<Object> constants, long randomSeed, IntSupplier goalCount) {
        this.probes = probes;
        this.frontier = frontier.clone();
        this.constants = constants;
        this.goalCount = goalCount;
        randomSeeds = new SplittableRandom(randomSeed).longs(probes.size()).toArray();
    }

    /** One a probe; those that the deadline cut off are lost. */
    List<Exploration> explorations() {
        while (!isComplete()) {
            giveUp(Status.LOST, 0);
        }
        return List.copyOf(explorations);
    }

    @Override
    public boolean isComplete() {
        return explorations.size() == probes.size();
    }

    @Override
    public int finished() {
        return explorations.size();
    }

    @Override
    public Encoder request(Deadline deadline) {
        Encoder out = Encoder.of(Message.EXPLORE)
                .wide(deadline.remaining().toNanos())
                .floats(frontier)
                .values(constants)
                .integer(probes.size() - explorations.size());
        for (int index = explorations.size(); index < probes.size(); index++) {
            Probe probe = probes.get(index);
            Candidate start = probe.start();
            out.text(start.shellClass())
                    .constant(TestStyle.valueOf(start.framework().name()))
                    .text(start.method())
                    .values(start.values())
                    .integer(start.mutant())
                    .bits(probe.freeHoles())
                    .bits(probe.goals())
                    .integer(probe.maxRuns())
                    .constant(probe.climb())
                    .wide(randomSeeds[index]);
        }
        return out;
    }

    @Override
    public Duration patience() {
        return PATIENCE;
    }

    @Override
    public void hear(Message kind, Decoder body) {
        if (kind == Message.FIRST) {
            Outcome outcome = read(body);
            require(outcome.values().equals(nextStart().values()), "start");
            first = outcome;
        } else if (kind == Message.EXPLORED && first != null) {
            int runs = body.integer();
            require(runs >= 1 && runs <= Math.max(1, probes.get(finished()).maxRuns()), "count of runs");
            List<Outcome> improvements = body.list(runs, () -> read(body));
            improvements.stream().filter(outcome -> outcome.status().usable()).forEach(this::advanceFrontier);
            explorations.add(new Exploration(first, improvements, runs, lap()));
            first = null;
        }
    }

    @Override
    public void lose(boolean silent) {
        if (isComplete()) {
            return;
        }
        String shell = nextStart().shellClass();
        boolean hungInClassSetUp = silent && first == null;
        giveUp(Status.LOST, 1);
        // Its neighbours would each wait as long for the same end.
        while (hungInClassSetUp && !isComplete() && nextStart().shellClass().equals(shell)) {
            giveUp(Status.LIFECYCLE_FAILED, 1);
        }
    }

    private Outcome read(Decoder in) {
        return Outcomes.read(in, nextStart(), goalCount.getAsInt());
    }

    private void giveUp(Status status, int runs) {
        explorations.add(
                first != null
                        ? new Exploration(first, beatsFrontier(first) ? List.of(first) : List.of(), 1, lap())
                        : new Exploration(
                                Outcomes.empty(status, nextStart().values(), goalCount.getAsInt()),
                                List.of(),
                                runs,
                                lap()));
        first = null;
    }

    private Duration lap() {
        long before = lastReport;
        lastReport = System.nanoTime();
        return Duration.ofNanos(lastReport - before);
    }

    private boolean beatsFrontier(Outcome outcome) {
        return outcome.status().usable() && advanceFrontier(outcome);
    }

    private boolean advanceFrontier(Outcome outcome) {
        boolean advanced = false;
        for (int goal = 0; goal < Math.min(frontier.length, outcome.distances().length); goal++) {
            advanced |= outcome.distances()[goal] < frontier[goal];
            frontier[goal] = Math.min(frontier[goal], outcome.distances()[goal]);
        }
        return advanced;
    }

    private Candidate nextStart() {
        return probes.get(explorations.size()).start();
    }
}
