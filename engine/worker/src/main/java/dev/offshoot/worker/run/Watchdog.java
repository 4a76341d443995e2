package dev.offshoot.worker.run;

import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.wire.Encoder;
import dev.offshoot.worker.wire.Ending;
import dev.offshoot.worker.wire.Message;
import dev.offshoot.worker.wire.Outbox;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stops what fuel cannot: sleeps, blocking, and long work inside the JDK or a library. It counts time blocked and time
 * on the processor, not time on the clock, and none while classes load, so that a busy machine changes no outcome.
 */
final class Watchdog {
    static final long MAX_ALLOCATION = 64L << 20;

    private static final int TICK_MILLIS = 20;
    private static final int TEMPLATE_BLOCKED_MILLIS = 250;
    private static final int TEMPLATE_BUSY_MILLIS = 1000;
    private static final int LIFECYCLE_MILLIS = 3000;
    private static final int LONGEST_MILLIS = 15_000;
    private static final int LONGEST_ON_THE_CLOCK_MILLIS = 60_000;
    private static final int LONGEST_WAIT_FOR_PROCESSOR_MILLIS = 200;
    private static final int LAST_CHANCE_MILLIS = 500;
    private static final int HEARTBEAT_TICKS = 25;

    private final Outbox outbox;
    private final Gauges gauges;
    private final int slowdown;
    private @Nullable Watch watch;
    private boolean advanced;

    Watchdog(Outbox outbox, Gauges gauges, int slowdown) {
        this.outbox = outbox;
        this.gauges = gauges;
        this.slowdown = slowdown;
        Thread thread = new Thread(this::patrol, "offshoot-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Watches the calling thread through one stretch of a run, in place of the stretch before. */
    synchronized void watch(boolean template, Consumer<Ending> onOverdue, Runnable onStuck) {
        watch = new Watch(template, onOverdue, onStuck);
        advanced = true;
        // An interrupt that was meant for the stretch before.
        Thread.interrupted();
    }

    synchronized void rest() {
        watch = null;
        Thread.interrupted();
    }

    private void patrol() {
        long classes = 0;
        for (int ticks = 1; true; ticks++) {
            Thread.interrupted();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
            try {
                long before = classes;
                classes = gauges.classesLoaded();
                Runnable giveUp = tick(classes != before, ticks % HEARTBEAT_TICKS == 0);
                if (giveUp != null) {
                    giveUp.run();
                }
            } catch (OutOfMemoryError theRunsFault) {
                // The run meets it too, and lets go of what it holds.
            }
        }
    }

    /** Returns what to do about a run that will not stop, which must be done without this lock. */
    private synchronized @Nullable Runnable tick(boolean loadingClasses, boolean heartbeat) {
        advanced |= loadingClasses || watch != null;
        if (heartbeat && advanced) {
            advanced = false;
            outbox.send(Encoder.of(Message.ALIVE));
        }
        return watch != null && watch.isStuck(loadingClasses) ? watch.onStuck : null;
    }

    private final class Watch {
        private final Thread thread = Thread.currentThread();
        private final boolean template;
        private final Consumer<Ending> onOverdue;
        private final Runnable onStuck;
        private long elapsed;
        private long blocked;
        private long stalled;
        private long spentMillis;
        private long busyNanos;
        private long allocated;
        private long lastCpu;
        private long lastAllocation;
        private long overdueSince = -1;

        Watch(boolean template, Consumer<Ending> onOverdue, Runnable onStuck) {
            this.template = template;
            this.onOverdue = onOverdue;
            this.onStuck = onStuck;
        }

        boolean isStuck(boolean loadingClasses) {
            measure(loadingClasses || elapsed == 0);
            elapsed += TICK_MILLIS;
            if (overdueSince < 0) {
                Ending verdict = verdict();
                if (verdict == null) {
                    return false;
                }
                overdueSince = elapsed;
                onOverdue.accept(verdict);
            }
            // Every tick, since the run may swallow the one and overwrite the other.
            Fuel.fill(0);
            thread.interrupt();
            return elapsed - overdueSince > LAST_CHANCE_MILLIS;
        }

        private void measure(boolean excused) {
            long cpu = gauges.cpuNanos(thread);
            long allocation = gauges.allocatedBy(thread);
            boolean computing = cpu - lastCpu > TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS) / 4;
            boolean waiting = !computing && thread.getState() != Thread.State.RUNNABLE;
            boolean inNative = !computing && !waiting && gauges.isInNative(thread);
            stalled = inNative && cpu == lastCpu ? stalled + TICK_MILLIS : 0;
            if (elapsed > 0) {
                spentMillis += waiting || inNative ? TICK_MILLIS : TimeUnit.NANOSECONDS.toMillis(cpu - lastCpu);
            }
            if (!excused) {
                blocked += waiting || stalled > LONGEST_WAIT_FOR_PROCESSOR_MILLIS ? TICK_MILLIS : 0;
                busyNanos += cpu - lastCpu;
                allocated += allocation - lastAllocation;
            }
            lastCpu = cpu;
            lastAllocation = allocation;
        }

        private @Nullable Ending verdict() {
            if (blocked > (template ? TEMPLATE_BLOCKED_MILLIS : LIFECYCLE_MILLIS)
                    || spentMillis > LONGEST_MILLIS
                    || elapsed > LONGEST_ON_THE_CLOCK_MILLIS) {
                return Ending.LOST;
            }
            long busy = TimeUnit.NANOSECONDS.toMillis(busyNanos) / slowdown;
            boolean spent = template
                    ? busy > TEMPLATE_BUSY_MILLIS || allocated / slowdown / slowdown > MAX_ALLOCATION
                    : busy > LIFECYCLE_MILLIS;
            return spent ? Ending.OUT_OF_FUEL : null;
        }
    }
}
