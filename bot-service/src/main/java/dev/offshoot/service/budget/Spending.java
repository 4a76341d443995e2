package dev.offshoot.service.budget;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;

/** The time that one call of the engine took. While it runs, at least what was set aside for it. */
@Entity
public class Spending {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private long repoId;

    private Instant startedAt = Instant.EPOCH;
    private long seconds;

    protected Spending() {}

    Spending(long repoId, Instant startedAt, long seconds) {
        this.repoId = repoId;
        this.startedAt = startedAt;
        this.seconds = seconds;
    }

    public long id() {
        return id;
    }

    public Instant startedAt() {
        return startedAt;
    }

    public long seconds() {
        return seconds;
    }

    void seconds(long taken) {
        seconds = taken;
    }
}
