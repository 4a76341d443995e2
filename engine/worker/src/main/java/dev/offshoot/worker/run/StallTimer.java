package dev.offshoot.worker.run;

import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.Probes;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Cuts an existing test short once it has computed for a while and covered nothing new, as a stress test does. */
final class StallTimer implements AutoCloseable {
    private static final long TICK = TimeUnit.MILLISECONDS.toNanos(50);

    /** Less than this is not computing: it may be a library starting up, and so gets longer. */
    private static final long BUSY_FUEL = 2_000_000;

    private static final int PATIENCE_WITH_A_LIBRARY = 4;

    /** Less than this is no loop at all. */
    private static final long LEAST_FUEL = 500;

    private static final int MOST_HALVINGS = 2;

    private final long patienceNanos;
    private volatile boolean closed;
    private boolean running;
    private boolean cut;
    private int cutInThisClass;
    private int covered;
    private long quietSince;
    private long fuelThen;

    StallTimer(long patienceNanos) {
        this.patienceNanos = patienceNanos;
        Thread thread = new Thread(this::patrol, "offshoot-stall-timer");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized void startClass() {
        cutInThisClass = 0;
    }

    synchronized void start() {
        running = true;
        covered = -1;
    }

    /** Tells whether the test was cut short. */
    synchronized boolean stop() {
        boolean wasCut = cut && Fuel.exhausted();
        cutInThisClass += wasCut ? 1 : 0;
        running = false;
        cut = false;
        Fuel.unlimited();
        return wasCut;
    }

    @Override
    public void close() {
        closed = true;
    }

    private void patrol() {
        while (!closed) {
            Thread.interrupted();
            LockSupport.parkNanos(TICK);
            tick();
        }
    }

    private synchronized void tick() {
        if (!running || Fuel.exhausted()) {
            return;
        }
        if (Probes.coveredCount() != covered) {
            covered = Probes.coveredCount();
            quietSince = System.nanoTime();
            fuelThen = Fuel.used();
        } else if (cut || hasStalled()) {
            // On every tick, since the test's own thread may overwrite it.
            cut = true;
            Fuel.fill(0);
        }
    }

    private boolean hasStalled() {
        long fuel = Fuel.used() - fuelThen;
        long quiet = (System.nanoTime() - quietSince) / (fuel > BUSY_FUEL ? 1 : PATIENCE_WITH_A_LIBRARY);
        // Stress tests come in classes, so each one that was cut halves the wait for the next.
        return fuel > LEAST_FUEL && quiet > patienceNanos >> Math.min(cutInThisClass, MOST_HALVINGS);
    }
}
