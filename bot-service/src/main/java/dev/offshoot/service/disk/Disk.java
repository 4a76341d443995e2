package dev.offshoot.service.disk;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.Ticker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps some of the data folder's disk free, so that builds never take the room that records need. */
@Component
public class Disk {
    private static final Duration UNUSED = Duration.ofDays(14);
    private static final int RESERVES_TO_CLEAR_FOR = 4;

    private final Ticker janitor = new Ticker("janitor", Duration.ofMinutes(15), this::tidy);
    private final DataFolder data;
    private final Shelf shelf;
    private final long reserve;

    Disk(DataFolder data, Shelf shelf, ServiceOptions options) {
        this.data = data;
        this.shelf = shelf;
        reserve = options.megabytesAsBytes("OFFSHOOT_DISK_RESERVE_MB", 512);
    }

    /** Nothing was tried, so this is no attempt of the job's. */
    public static final class NoRoomException extends PutOffException {
        private static final long serialVersionUID = 1;

        NoRoomException() {
            super("The worker's disk is full. This goes on by itself when the operator has made room.");
        }
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        janitor.start();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        janitor.stop();
    }

    public boolean isFull() {
        try {
            return data.freeBytes() < reserve;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void tidy() throws IOException {
        shelf.clear(UNUSED, RESERVES_TO_CLEAR_FOR * reserve);
    }

    /** Clears what it can first. */
    public boolean hasRoomForAJob() throws IOException {
        if (data.freeBytes() < 2 * reserve) {
            tidy();
        }
        return data.freeBytes() >= 2 * reserve;
    }

    /** Call it before a job writes anything. */
    public void requireRoom() throws IOException {
        if (!hasRoomForAJob()) {
            throw new NoRoomException();
        }
    }
}
