package dev.offshoot.service.budget;

import dev.offshoot.service.repo.Repo;
import java.time.Clock;
import java.time.Duration;

/** Counts one call of the engine against its repository's minutes. After a crash, the last count stands. */
public final class Meter implements AutoCloseable {
    private static final long SECONDS_BETWEEN_COUNTS = 10;

    private final SpendingStore store;
    private final Spending spending;
    private final Clock clock;

    /** Sets so many seconds aside at once, so that no other run is promised them. */
    public Meter(SpendingStore store, Repo repo, long reserved, Clock clock) {
        this.store = store;
        this.clock = clock;
        spending = store.save(new Spending(repo.id(), clock.instant(), reserved));
    }

    public void tick() {
        if (elapsed() >= spending.seconds() + SECONDS_BETWEEN_COUNTS) {
            count();
        }
    }

    @Override
    public void close() {
        count();
    }

    private void count() {
        spending.seconds(elapsed());
        store.save(spending);
    }

    private long elapsed() {
        return Duration.between(spending.startedAt(), clock.instant()).toSeconds() + 1;
    }
}
