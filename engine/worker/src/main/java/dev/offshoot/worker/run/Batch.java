package dev.offshoot.worker.run;

import dev.offshoot.worker.explore.Expedition;
import dev.offshoot.worker.explore.HillClimb;
import dev.offshoot.worker.explore.Result;
import dev.offshoot.worker.explore.Search;
import dev.offshoot.worker.explore.Sweep;
import dev.offshoot.worker.guard.Defaults;
import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.runner.PlainLifecycle;
import dev.offshoot.worker.runner.SpringContext;
import dev.offshoot.worker.runner.TestListener;
import dev.offshoot.worker.wire.Climb;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Serves one request to run or explore. The framework pulls candidates from it, for as long as they share a shell. */
public final class Batch implements TestListener {
    /** JUnit keeps a record of every invocation until its launch ends. */
    private static final int RUNS_PER_LAUNCH = 4000;

    private static final int MAX_THREADS = 300;
    private static final long NANOS_A_RUN = 300_000;
    private static final long NO_DEADLINE = TimeUnit.DAYS.toNanos(365);

    private final Lab lab;
    private final long startNanos = System.nanoTime();
    private final long allowedNanos;
    private final float[] frontier;
    private final List<Object> constants;
    private final List<ProbeRequest> probes;

    private int index;
    private long firstRunEnded;
    private @Nullable Expedition expedition;
    private @Nullable List<Object> pending;
    private boolean secondTry;
    private volatile @Nullable CandidateRun current;

    private String shell = "";
    private int runsInLaunch;
    private @Nullable Defaults afterClassSetUp;
    private @Nullable Throwable classFailure;

    public Batch(Lab lab, Decoder request) {
        this.lab = lab;
        allowedNanos = request.wide();
        frontier = request.floats();
        constants = request.values();
        probes = request.list(() -> new ProbeRequest(request));
    }

    public void serve() {
        while (prepare() != null) {
            launch(probes.get(index));
            if (lab.gauges.metaspaceIsFilling()) {
                retire();
            }
        }
        lab.outbox.send(Encoder.of(Message.DONE));
    }

    private void launch(ProbeRequest first) {
        shell = first.shell;
        runsInLaunch = 0;
        afterClassSetUp = null;
        classFailure = null;
        startContext();
        Defaults outside = new Defaults();
        Guards.enforce(Guards.Policy.GENERATED_INPUTS);
        try {
            Class<?> type = Class.forName(shell, false, ClassLoader.getSystemClassLoader());
            PlainLifecycle plain = PlainLifecycle.of(type);
            if (plain != null) {
                plain.run(this::beginNext, this);
            } else {
                lab.runners.of(first.style).runShell(type, this::beginNext, this);
            }
        } catch (ClassNotFoundException | RuntimeException | Error failure) {
            failed(failure);
        }
        finishCurrent();
        if (runsInLaunch == 0) {
            failWholeShell(outside);
        }
        outside.restore();
    }

    private void startContext() {
        try {
            Fuel.unlimited();
            SpringContext.startFor(Class.forName(shell, false, ClassLoader.getSystemClassLoader()));
        } catch (ClassNotFoundException | RuntimeException | LinkageError expected) {
            // The launch meets it again, and reports it.
        }
    }

    private void failWholeShell(Defaults defaults) {
        Throwable reason = Guards.trip() != null ? Guards.trip() : classFailure;
        while (begin(defaults)) {
            if (reason != null) {
                failed(reason);
            }
            finishCurrent();
        }
    }

    private synchronized boolean beginNext() {
        finishCurrent();
        if (afterClassSetUp == null) {
            afterClassSetUp = new Defaults();
        }
        return runsInLaunch < RUNS_PER_LAUNCH && begin(afterClassSetUp);
    }

    private synchronized boolean begin(Defaults defaults) {
        List<Object> values = prepare();
        if (values == null || !probes.get(index).shell.equals(shell)) {
            return false;
        }
        runsInLaunch++;
        CandidateRun run = new CandidateRun(lab, probes.get(index), values, defaults, this::abandon);
        current = run;
        run.begin();
        return true;
    }

    @Override
    public void failed(Throwable failure) {
        CandidateRun run = current;
        if (run != null) {
            run.failed(failure);
        } else if (classFailure == null) {
            classFailure = failure;
        }
    }

    @Override
    public void aborted(Throwable assumption) {
        failed(assumption);
    }

    /** The values to run next, moving on to another probe if need be; null when the work or the time is used up. */
    private synchronized @Nullable List<Object> prepare() {
        if (System.nanoTime() - startNanos > allowedNanos) {
            conclude();
            return null;
        }
        while (pending == null && index < probes.size()) {
            if (expedition == null) {
                ProbeRequest probe = probes.get(index);
                expedition = new Expedition(probe.values, probe.maxRuns, frontier, start -> search(probe, start));
            }
            pending = isOverdue(expedition) ? null : expedition.next();
            if (pending == null) {
                conclude();
            }
        }
        return pending;
    }

    /** A slow set-up or library burns no fuel. Against a deadline, its probe gets fewer runs; without one, runs repeat. */
    private boolean isOverdue(Expedition running) {
        return running.runs() > 0
                && allowedNanos < NO_DEADLINE
                && System.nanoTime() - firstRunEnded > probes.get(index).maxRuns * NANOS_A_RUN;
    }

    private Search search(ProbeRequest probe, Result start) {
        BitSet open = new BitSet();
        probe.goals.stream()
                .filter(goal -> goal < frontier.length && frontier[goal] > 0)
                .forEach(open::set);
        Random random = new Random(probe.randomSeed);
        Function<Result, Search> atRandom = from -> new HillClimb(from, probe.freeHoles, open, constants, random);
        return probe.climb == Climb.RANDOM
                ? atRandom.apply(start)
                : new Sweep(start, probe.freeHoles, open, probe.maxRuns / 2, constants, random, atRandom);
    }

    private synchronized void finishCurrent() {
        CandidateRun run = current;
        if (run == null) {
            return;
        }
        current = null;
        Result result = run.finish();
        secondTry = !secondTry && run.deservesSecondTry() && !run.spoiledJvm();
        if (!secondTry) {
            record(result);
        }
        if (run.spoiledJvm() || (!secondTry && (lab.threads.size() > MAX_THREADS || lab.gauges.heapIsFilling()))) {
            retire();
        }
    }

    private void record(Result result) {
        if (expedition == null) {
            throw new IllegalStateException("A run ended outside any probe");
        }
        if (expedition.runs() == 0) {
            lab.noteFuelNeeded(probes.get(index), result.ending.usable() ? result.fuelUsed : 0);
            lab.outbox.send(Encoder.of(Message.FIRST).append(result.report));
            firstRunEnded = System.nanoTime();
        }
        expedition.record(result);
        pending = null;
    }

    /** Reports the probe in hand, if it has run at all. */
    private void conclude() {
        if (expedition != null && expedition.runs() > 0) {
            Encoder out = Encoder.of(Message.EXPLORED).integer(expedition.runs());
            lab.outbox.send(out.list(expedition.improvements(), result -> out.append(result.report)));
            index++;
        }
        expedition = null;
        pending = null;
    }

    private synchronized void abandon() {
        CandidateRun run = current;
        if (run != null) {
            record(run.abandon());
            retire();
        }
    }

    private synchronized void retire() {
        conclude();
        lab.outbox.send(Encoder.of(Message.RETIRING));
        Guards.halt(0);
    }
}
