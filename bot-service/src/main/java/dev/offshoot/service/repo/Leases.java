package dev.offshoot.service.repo;

import dev.offshoot.service.config.PutOffException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** A worker that was only slow may wake after another has taken its branch over. From then on it can record nothing. */
@Component
public class Leases {
    private static final ThreadLocal<@Nullable Held> HELD = new ThreadLocal<>();

    private record Held(long branchId, long number) {}

    private final JdbcTemplate jdbc;
    private final TransactionTemplate transactions;

    Leases(JdbcTemplate jdbc, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    /** Takes the branch from whoever had it, for this thread's work. */
    public void hold(long branchId, Runnable work) {
        HELD.set(transactions.execute(transaction -> {
            jdbc.update("update branch set lease = lease + 1 where id = ?", branchId);
            return new Held(branchId, numberOf(branchId));
        }));
        try {
            work.run();
        } finally {
            HELD.remove();
        }
    }

    /** Under the branch's lock, the answer holds until the transaction ends. A thread that is no job's passes. */
    public void requireHeld() {
        Held held = HELD.get();
        if (held != null && numberOf(held.branchId()) != held.number()) {
            throw new PutOffException("Another worker has taken this branch over.");
        }
    }

    private long numberOf(long branchId) {
        return Objects.requireNonNull(
                jdbc.queryForObject("select lease from branch where id = ?", Long.class, branchId));
    }
}
