package dev.offshoot.worker.verify;

import dev.offshoot.worker.guard.Defaults;
import dev.offshoot.worker.guard.GuardTripped;
import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.guard.ThreadCensus;
import dev.offshoot.worker.runner.Runner;
import dev.offshoot.worker.runner.TestListener;
import dev.offshoot.worker.statics.Statics;
import dev.offshoot.worker.verify.VerifierMain.Finding;
import dev.offshoot.worker.verify.hook.Chance;
import org.jspecify.annotations.Nullable;

/** Watches one test, and keeps the first thing that is wrong with it. Its class's own set-up is not held against it. */
final class Trial implements TestListener {
    private static final int LONGEST_MESSAGE = 300;
    private static final int DEEPEST_CAUSE = 10;

    private final Runner runner;
    private final String className;
    private final String methodName;
    private final ThreadCensus threads = new ThreadCensus();
    private @Nullable Defaults defaults;
    private boolean ran;
    private boolean tookAChance;
    private int line;
    private Finding finding = Finding.PASSED;
    private String message = "";
    private String occasion = "";

    Trial(Runner runner, String className, String methodName) {
        this.runner = runner;
        this.className = className;
        this.methodName = methodName;
    }

    /** Runs the test; {@code when} opens the message of anything found. */
    void run(String when, ClassLoader loader) {
        occasion = when;
        ran = false;
        Guards.enforce(Guards.Policy.EXISTING_TESTS);
        try {
            runner.runMethod(Class.forName(className, false, loader), methodName, this);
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

    /** Where the test's own method was when it failed; else 0. */
    int line() {
        return line;
    }

    /** Whether it read the clock or a random number. */
    boolean tookAChance() {
        return tookAChance;
    }

    @Override
    public void started(String startedClass, String startedMethod) {
        ran = true;
        threads.take();
        defaults = new Defaults();
        Chance.wasConsulted();
        Statics.ledger().begin();
        Guards.enforce(Guards.Policy.GENERATED_INPUTS);
    }

    @Override
    public void failed(Throwable failure) {
        noteTrip();
        if (finding == Finding.PASSED) {
            for (StackTraceElement frame : failure.getStackTrace()) {
                line = frame.getMethodName().equals(methodName) ? frame.getLineNumber() : line;
            }
        }
        // An assertion's own message would give the true value away to a reviewer.
        note(
                isUnlinked(failure) ? Finding.UNLINKED : Finding.FAILED,
                "it failed with " + failure.getClass().getName());
    }

    private static boolean isUnlinked(Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++) {
            if (cause instanceof LinkageError && !(cause instanceof ExceptionInInitializerError)) {
                return true;
            }
            cause = cause.getCause();
        }
        return false;
    }

    @Override
    public void aborted(Throwable assumption) {
        note(Finding.FAILED, "it gave up on an assumption");
    }

    @Override
    public void finished() {
        tookAChance |= Chance.wasConsulted();
        Thread stray = threads.stray();
        noteTrip();
        if (stray != null) {
            note(Finding.GUARD_TRIPPED, "it leaves the thread " + stray.getName() + " running");
        }
        String changed = defaults == null ? null : defaults.difference();
        // Libraries set properties as they start up.
        if (defaults != null && changed != null && !changed.equals(Defaults.PROPERTY)) {
            note(Finding.GUARD_TRIPPED, "it changes " + changed);
            defaults.restore();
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
