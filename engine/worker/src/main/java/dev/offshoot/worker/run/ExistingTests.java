package dev.offshoot.worker.run;

import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.Probes;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.TestListener;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one class of the project's own tests, and reports each as it ends. */
public final class ExistingTests implements TestListener {
    /** From then on, an invocation is reported only if it adds something. */
    private static final int INVOCATIONS_ALWAYS_REPORTED = 40;

    /** From then on, coming nearer to a goal is no longer enough, or a sweep of values would be reported whole. */
    private static final int MAX_REPORTED_FOR_NEARNESS = 200;

    private final Lab lab;
    private final StallTimer stalls;
    private final Map<String, History> histories = new HashMap<>();
    private final History outside;
    private @Nullable History running;
    private long since = System.nanoTime();
    private boolean failed;

    private ExistingTests(Lab lab, StallTimer stalls, String className) {
        this.stalls = stalls;
        this.lab = lab;
        outside = new History(className, "");
    }

    public static void serve(Lab lab, Decoder request) {
        Fuel.unlimited();
        try (StallTimer stalls = new StallTimer(request.wide())) {
            for (String className : request.texts()) {
                new ExistingTests(lab, stalls, className).run(className);
                lab.outbox.send(Encoder.of(Message.CLASS_FINISHED));
                if (lab.gauges.heapIsFilling()) {
                    lab.outbox.send(Encoder.of(Message.RETIRING));
                    Guards.halt(0);
                }
            }
        }
        lab.outbox.send(Encoder.of(Message.DONE));
    }

    private void run(String className) {
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        Probes.reset();
        stalls.startClass();
        try {
            Class<?> type = Class.forName(className, false, ClassLoader.getSystemClassLoader());
            for (Runner runner : lab.runners.of(type)) {
                runner.runClass(type, this);
            }
        } catch (ClassNotFoundException | RuntimeException | Error failure) {
            failed(failure);
        }
        harvest();
        Thread.interrupted();
    }

    @Override
    public synchronized void started(String className, String methodName) {
        harvest();
        History history =
                histories.computeIfAbsent(className + "#" + methodName, key -> new History(className, methodName));
        running = history;
        stalls.start();
        lab.outbox.send(history.name(Message.TEST_STARTED));
    }

    @Override
    public synchronized void failed(Throwable failure) {
        failed = true;
    }

    @Override
    public synchronized void finished() {
        harvest();
    }

    /** Books what has run since the last call to the test in progress, or else to the class. */
    private synchronized void harvest() {
        long now = System.nanoTime();
        boolean cutShort = stalls.stop();
        failed &= !cutShort;
        History history = running == null ? outside : running;
        BitSet covered = Probes.covered();
        float[] distances = Probes.distances();
        BitSet entered = Probes.enteredMethods();
        Probes.reset();
        boolean news = history.absorb(failed, distances, entered);
        if (news || cutShort || (running != null && history.invocations < INVOCATIONS_ALWAYS_REPORTED)) {
            history.reported++;
            lab.outbox.send(history.name(Message.TEST_FINISHED)
                    .flag(!failed)
                    .flag(cutShort)
                    .wide(now - since)
                    .bits(covered)
                    .floats(distances)
                    .bits(entered));
        }
        history.invocations++;
        running = null;
        failed = false;
        since = System.nanoTime();
    }

    /** The sum of one method's invocations so far. */
    private static final class History {
        private final String className;
        private final String methodName;
        private final BitSet entered = new BitSet();
        private float @Nullable [] nearest;
        private boolean hasFailed;
        int invocations;
        int reported;

        History(String className, String methodName) {
            this.className = className;
            this.methodName = methodName;
        }

        Encoder name(Message kind) {
            return Encoder.of(kind).text(className).text(methodName).integer(invocations);
        }

        /** Returns whether the invocation added anything. */
        boolean absorb(boolean failed, float[] distances, BitSet methods) {
            int enteredBefore = entered.cardinality();
            entered.or(methods);
            boolean news = nearest == null || (failed && !hasFailed) || entered.cardinality() > enteredBefore;
            hasFailed |= failed;
            if (nearest == null) {
                nearest = distances.clone();
            }
            for (int goal = 0; goal < distances.length; goal++) {
                if (distances[goal] < nearest[goal]) {
                    nearest[goal] = distances[goal];
                    news |= distances[goal] == 0 || reported < MAX_REPORTED_FOR_NEARNESS;
                }
            }
            return news;
        }
    }
}
