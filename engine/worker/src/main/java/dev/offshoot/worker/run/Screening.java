package dev.offshoot.worker.run;

import dev.offshoot.worker.guard.Defaults;
import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.Mutants;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.TestListener;
import dev.offshoot.worker.statics.Statics;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Message;
import java.util.List;

/** Runs existing tests against one mutant until one fails. Nobody wrote the mutant, so the strict guards apply. */
public final class Screening implements TestListener {
    private static final long FUEL_A_TEST = 5_000_000;

    private final Lab lab;
    private final int mutant;
    private boolean killed;
    private boolean failed;
    private boolean spoiledJvm;

    private Screening(Lab lab, int mutant) {
        this.lab = lab;
        this.mutant = mutant;
    }

    public static void serve(Lab lab, Decoder request) {
        long start = System.nanoTime();
        long allowedNanos = request.wide();
        for (int left = request.integer(); left > 0 && System.nanoTime() - start < allowedNanos; left--) {
            Screening screening = new Screening(lab, request.integer());
            List<String> tests = request.texts();
            for (int i = 0; i < tests.size() && !screening.killed && !screening.spoiledJvm; i++) {
                screening.run(tests.get(i));
                lab.outbox.send(Encoder.of(Message.ALIVE));
            }
            lab.outbox.send(Encoder.of(Message.SCREENED).flag(screening.killed || screening.spoiledJvm));
            if (screening.spoiledJvm || lab.gauges.heapIsFilling()) {
                screening.retire();
            }
        }
        lab.outbox.send(Encoder.of(Message.DONE));
    }

    /** Takes a class and a method, with {@code #} between them. */
    private void run(String test) {
        int mark = test.indexOf('#');
        Defaults defaults = new Defaults();
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        try {
            Class<?> type = Class.forName(test.substring(0, mark), false, ClassLoader.getSystemClassLoader());
            for (Runner runner : lab.runners.of(type)) {
                runner.runMethod(type, test.substring(mark + 1), this);
            }
        } catch (ClassNotFoundException | RuntimeException | Error cannotRunAlone) {
            // Then it kills nothing.
        } finally {
            switchOff();
            defaults.restore();
        }
    }

    @Override
    public void started(String className, String methodName) {
        failed = false;
        lab.threads.take();
        Statics.ledger().begin();
        Guards.enforce(Guards.Policy.GENERATED_INPUTS);
        lab.watchdog.watch(true, overdue -> {}, () -> {
            lab.outbox.send(Encoder.of(Message.SCREENED).flag(true));
            retire();
        });
        // The further rows of a parameterized test cannot be called off, but they can be starved.
        Fuel.fill(killed ? 0 : FUEL_A_TEST);
        Mutants.switchOn(killed ? Mutants.NONE : mutant);
    }

    @Override
    public void failed(Throwable failure) {
        failed = true;
    }

    @Override
    public void finished() {
        // A test that the strict guards refuse would have failed with no mutant too.
        killed |= failed && Guards.trip() == null;
        switchOff();
        spoiledJvm |= Statics.ledger().end() != null && !Statics.ledger().restore();
        // The strict guards stay up for the class's tear-down, and for good if a thread was left behind.
        spoiledJvm |= lab.threads.stray() != null;
    }

    private void retire() {
        lab.outbox.send(Encoder.of(Message.RETIRING));
        Guards.halt(0);
    }

    private void switchOff() {
        lab.watchdog.rest();
        Mutants.switchOn(Mutants.NONE);
        Fuel.unlimited();
    }
}
