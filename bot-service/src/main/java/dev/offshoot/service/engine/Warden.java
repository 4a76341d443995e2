package dev.offshoot.service.engine;

import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.config.Ticker;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.sandbox.Watch;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Ends an engine that passes a limit. It has a thread of its own, since the job's may be waiting for the database. */
final class Warden implements AutoCloseable {
    private final Ticker rounds = new Ticker("warden", Duration.ofMillis(500), this::look);
    private final Process process;
    private final Watch watch;
    private final Disk disk;
    private final Duration limit;
    private final Clock clock;
    private final Instant deadline;
    private volatile @Nullable String excess;
    private volatile boolean diskWasFull;

    Warden(Process process, Watch watch, Disk disk, Duration limit, Clock clock) {
        this.process = process;
        this.watch = watch;
        this.disk = disk;
        this.limit = limit;
        this.clock = clock;
        deadline = clock.instant().plus(limit);
        rounds.start();
    }

    private void look() throws IOException {
        excess = clock.instant().isAfter(deadline)
                ? "The engine was stopped after " + limit.toMinutes() + " minutes. Check that the project's build ends."
                : watch.excessOf(process.toHandle()).orElse(null);
        diskWasFull = disk.isFull();
        if (excess != null || diskWasFull) {
            close();
            EngineProcesses.end(process);
        }
    }

    /** For an engine that has failed. */
    void throwIfPastALimit() throws IOException, EngineException {
        String passed = excess == null ? watch.excessOnDisk().orElse(null) : excess;
        if (passed != null) {
            throw new EngineException(passed);
        }
        if (diskWasFull || disk.isFull()) {
            throw new PutOffException("The worker's disk filled up during the build.");
        }
    }

    @Override
    public void close() {
        rounds.stop();
    }
}
