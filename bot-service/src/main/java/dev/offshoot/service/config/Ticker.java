package dev.offshoot.service.config;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats a chore of this node's on a thread of its own: after each pause, and sooner when it is nudged. */
public final class Ticker {
    private static final Logger LOG = LoggerFactory.getLogger(Ticker.class);

    private final Semaphore nudges = new Semaphore(0);
    private final String name;
    private final Duration pause;
    private final Chore chore;
    private volatile boolean stopped;

    public interface Chore {
        void run() throws IOException;
    }

    public Ticker(String name, Duration pause, Chore chore) {
        this.name = name;
        this.pause = pause;
        this.chore = chore;
    }

    public void start() {
        Thread thread = new Thread(this::repeat, "offshoot-" + name);
        thread.setDaemon(true);
        thread.start();
    }

    public void nudge() {
        nudges.release();
    }

    /** Without an interrupt, which would close H2's file under everyone. */
    public void stop() {
        stopped = true;
        nudge();
    }

    private void repeat() {
        while (!stopped) {
            try {
                chore.run();
            } catch (IOException | RuntimeException e) {
                if (!stopped) {
                    LOG.warn("The {} tries again later", name, e);
                }
            }
            try {
                if (nudges.tryAcquire(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                    nudges.drainPermits();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return;
            }
        }
    }
}
