package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.GuardTripped;
import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.guard.ThreadCensus;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.TestListener;
import dev.offshoot.worker.statics.Statics;
import dev.offshoot.worker.verify.VerifierMain.Finding;

/** Watches one test, and keeps the first thing that is wrong with it. Its class's own set-up is not held against it. */
final class Trial implements TestListener {
    private static final int LONGEST_MESSAGE = 300;

    private final Runner runner;
    private final String className;
    private final String methodName;
    private final ThreadCensus threads = new ThreadCensus();
    private boolean ran;
    private Finding finding = Finding.PASSED;
    private String message = "";
    private String occasion = "";

    Trial(Runner runner, String className, String methodName) {
        this.runner = runner;
        this.className = className;
        this.methodName = methodName;
    }

    /** Runs the test; {@code when} opens the message of anything found. */
    void run(String when) {
        occasion = when;
        ran = false;
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        try {
            runner.runMethod(Class.forName(className, false, Trial.class.getClassLoader()), methodName, this);
        } catch (ClassNotFoundException | RuntimeException | Error e) {
            failed(e);
        }
        if (!ran) {
            note(Finding.FAILED, "its framework did not run it");
        }
    }

    Finding finding() {
        return finding;
    }

    String message() {
        return message;
    }

    @Override
    public void started(String startedClass, String startedMethod) {
        ran = true;
        threads.take();
        Statics.ledger().begin();
        Guards.enforce(Guards.Policy.GENERATED_INPUTS);
    }

    @Override
    public void failed(Throwable failure) {
        noteTrip();
        // An assertion's own message would give the true value away to a reviewer.
        note(Finding.FAILED, "it failed with " + failure.getClass().getName());
    }

    @Override
    public void aborted(Throwable assumption) {
        note(Finding.FAILED, "it gave up on an assumption");
    }

    @Override
    public void finished() {
        Thread stray = threads.stray();
        noteTrip();
        if (stray != null) {
            note(Finding.GUARD_TRIPPED, "it leaves the thread " + stray.getName() + " running");
        }
        String leftBehind = Statics.ledger().end();
        if (leftBehind != null) {
            note(Finding.GUARD_TRIPPED, "it " + leftBehind);
            // For the sake of the next test, should this one already have failed in another way.
            Statics.ledger().restore();
        }
        if (finding != Finding.GUARD_TRIPPED) {
            Guards.enforce(Guards.Policy.EXISTING_TESTS);
        }
    }

    private void noteTrip() {
        GuardTripped trip = Guards.trip();
        if (trip != null) {
            note(Finding.GUARD_TRIPPED, "it " + trip.getMessage());
        }
    }

    private void note(Finding found, String what) {
        if (finding == Finding.PASSED) {
            finding = found;
            message = occasion + what.substring(0, Math.min(what.length(), LONGEST_MESSAGE));
        }
    }
}
