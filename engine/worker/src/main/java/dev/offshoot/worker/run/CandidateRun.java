package dev.offshoot.worker.run;

import dev.offshoot.worker.Holes;
import dev.offshoot.worker.Template;
import dev.offshoot.worker.explore.Result;
import dev.offshoot.worker.guard.Defaults;
import dev.offshoot.worker.guard.Exhaustion;
import dev.offshoot.worker.guard.GuardTripped;
import dev.offshoot.worker.guard.Guards;
import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.Mutants;
import dev.offshoot.worker.statics.Ledger;
import dev.offshoot.worker.statics.Statics;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Ending;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One candidate, from before its set-up to after its tear-down. */
final class CandidateRun implements Template.Listener {
    private final Lab lab;
    private final ProbeRequest probe;
    private final List<Object> values;
    private final Defaults usualDefaults;
    private final Runnable onStuck;
    private final Coverage coverage;
    private final Ledger statics = Statics.ledger();
    private final long fuel;
    private final long classesBefore;

    private volatile Ending ending = Ending.RETURNED;
    private volatile byte[] cause = Failures.none();
    private volatile int statement = -1;
    private volatile boolean entered;
    private volatile boolean unusedStub;
    private byte[] observed = Snapshots.nothing();
    private @Nullable Defaults defaultsAfterSetUp;
    private long fuelBeforeTearDown;
    private boolean mayBeWarmUp;
    private boolean spoiledJvm;

    /** {@code onStuck} is called on another thread if the run cannot be made to end. */
    CandidateRun(Lab lab, ProbeRequest probe, List<Object> values, Defaults usualDefaults, Runnable onStuck) {
        this.lab = lab;
        this.probe = probe;
        this.values = values;
        this.usualDefaults = usualDefaults;
        this.onStuck = onStuck;
        coverage = new Coverage(lab.sensors);
        fuel = lab.fuelFor(probe);
        classesBefore = lab.gauges.classesLoaded();
    }

    void begin() {
        Holes.fill(values);
        Template.reportTo(this);
        Guards.enforce(Guards.Policy.GENERATED_INPUTS);
        Exhaustion.reset();
        watch(false);
        statics.begin();
        lab.sensors.begin();
        Fuel.fill(fuel);
    }

    @Override
    public void run(Object shell) {
        Method template;
        try {
            template = shell.getClass().getMethod(probe.method);
            template.setAccessible(true);
        } catch (NoSuchMethodException e) {
            failed(e);
            return;
        }
        entered = true;
        coverage.credit(-1);
        lab.threads.take();
        if (usualDefaults.difference() != null) {
            defaultsAfterSetUp = new Defaults();
        }
        statics.bodyBegins(shell);
        watch(true);
        long allocated = -lab.gauges.allocatedBy(Thread.currentThread());
        // Set-up runs without the mutant, since what it builds may be shared with the runs that follow.
        Mutants.switchOn(probe.mutant);
        invoke(template, shell);
        Mutants.switchOn(Mutants.NONE);
        allocated += lab.gauges.allocatedBy(Thread.currentThread());
        if (allocated / lab.sensors.slowdown() / lab.sensors.slowdown() > Watchdog.MAX_ALLOCATION) {
            mayBeWarmUp = ending.usable() && !Fuel.exhausted();
            end(Ending.OUT_OF_FUEL, null);
        }
        if (Thread.currentThread().isInterrupted() && ending.usable()) {
            trip("leaves its thread interrupted");
        }
        watch(false);
        statics.bodyEnds();
        coverage.credit(statement);
        // Tear-down gets a tank of its own, or a runaway would leave behind whatever it should have cleaned up.
        fuelBeforeTearDown = takeFuelReading();
        Fuel.fill(fuel);
    }

    private void invoke(Method template, Object shell) {
        try {
            template.invoke(shell);
        } catch (InvocationTargetException e) {
            Throwable thrown = e.getCause();
            if (thrown != null) {
                coverage.withoutCredit(statement, () -> threw(Ending.THREW, thrown));
            }
        } catch (IllegalAccessException e) {
            failed(e);
        }
    }

    @Override
    public void at(int next) {
        coverage.credit(statement);
        statement = next;
    }

    @Override
    public void observe(@Nullable Object result) {
        if (Snapshots.isInert(result)) {
            observed = Snapshots.of(result);
        } else {
            coverage.withoutCredit(statement, () -> observed = Snapshots.of(result));
        }
    }

    /** The framework reports a failure, which cannot be the template's own. */
    void failed(Throwable failure) {
        if (Failures.isUnusedStubOfTemplate(failure)) {
            unusedStub = true;
        } else {
            threw(Ending.LIFECYCLE_FAILED, failure);
        }
    }

    /** Ends the run after its tear-down, and puts back what it changed. */
    Result finish() {
        lab.watchdog.rest();
        Template.reportTo(null);
        if (!entered) {
            end(Ending.LIFECYCLE_FAILED, null);
        } else {
            Thread stray = lab.threads.stray();
            if (stray != null) {
                spoiledJvm = true;
                trip("leaves a thread running");
            }
        }
        String changed = usualDefaults.difference();
        if (changed != null) {
            if (entered && (defaultsAfterSetUp == null || defaultsAfterSetUp.difference() != null)) {
                mayBeWarmUp = ending.usable() && changed.equals(Defaults.PROPERTY);
                trip("changes " + changed);
            }
            usualDefaults.restore();
        }
        String leftBehind = statics.end();
        // A run that was cut short had no chance to tidy up, and what cut it short is the news.
        if (leftBehind != null
                && ending.usable()
                && !Fuel.exhausted()
                && Exhaustion.error() == null
                && Guards.trip() == null) {
            trip(leftBehind);
        }
        Result result = result();
        Fuel.fill(fuel);
        spoiledJvm |= !statics.restore();
        Fuel.unlimited();
        return result;
    }

    /** The run as it stands. It is never usable, not even if it began just as the one that was stuck came free. */
    Result abandon() {
        if (ending.usable()) {
            end(Ending.LOST, null);
        }
        return result();
    }

    private Result result() {
        long fuelUsed = fuelBeforeTearDown + takeFuelReading();
        Throwable exhaustion = Exhaustion.error();
        if (exhaustion != null) {
            spoiledJvm |= Exhaustion.inInitializer(exhaustion);
            end(Ending.OUT_OF_FUEL, exhaustion);
        }
        GuardTripped trip = Guards.trip();
        if (trip != null) {
            end(Ending.GUARD_TRIPPED, trip);
        }
        byte[] trace = lab.sensors.end();
        float[] distances = coverage.distances();
        byte[] report = new Encoder()
                .constant(ending)
                .values(values)
                .floats(distances)
                .bits(coverage.covered())
                .integers(coverage.statements(distances.length))
                .integer(statement)
                .append(cause)
                .append(observed)
                .wide(fuelUsed)
                .bytes(trace)
                .flag(unusedStub)
                .toBytes();
        List<Object> operands = probe.maxRuns > 1 ? lab.sensors.operands() : Collections.emptyList();
        return new Result(ending, values, distances, statement, fuelUsed, operands, report);
    }

    /** Whether it failed only by what a library does once, as it is first loaded. */
    boolean deservesSecondTry() {
        return mayBeWarmUp && lab.gauges.classesLoaded() != classesBefore;
    }

    /** Whether it left a thread running, a class half initialized, or static state that cannot be put back. */
    boolean spoiledJvm() {
        return spoiledJvm;
    }

    private void threw(Ending how, Throwable thrown) {
        Exhaustion.inspect(thrown);
        GuardTripped earlier = Guards.tripInInitializer();
        if (thrown instanceof NoClassDefFoundError && earlier != null) {
            // In a fresh JVM, it would have run the initializer that an earlier candidate broke.
            end(Ending.GUARD_TRIPPED, earlier);
        } else {
            end(thrown instanceof GuardTripped ? Ending.GUARD_TRIPPED : how, thrown);
        }
    }

    private long takeFuelReading() {
        if (Fuel.exhausted()) {
            end(Ending.OUT_OF_FUEL, null);
        }
        return Fuel.used();
    }

    private void watch(boolean template) {
        lab.watchdog.watch(template, verdict -> end(verdict, null), onStuck);
    }

    private void trip(String attempt) {
        end(Ending.GUARD_TRIPPED, new GuardTripped(attempt));
    }

    private void end(Ending how, @Nullable Throwable reason) {
        if (gravity(how) > gravity(ending)) {
            ending = how;
            cause = reason == null ? Failures.none() : lab.failures.describe(reason);
        }
    }

    /** A run can go wrong in several ways at once. The gravest is the likeliest to have caused the rest. */
    private static int gravity(Ending ending) {
        switch (ending) {
            case RETURNED:
                return 0;
            case THREW:
                return 1;
            case LIFECYCLE_FAILED:
                return 2;
            case OUT_OF_FUEL:
                return 3;
            case LOST:
                return 4;
            case GUARD_TRIPPED:
                return 5;
        }
        throw new IllegalArgumentException("No gravity for " + ending);
    }
}
