package dev.offshoot.service.forge;

import dev.offshoot.service.config.Database;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.stereotype.Component;

/** Locks for a write that first looks whether it was made already, which two jobs must not do at once, on any node. */
@Component
public final class Turns {
    private static final String LOCK = "select pg_advisory_xact_lock(hashtext(?))";

    private final Map<String, Object> locks = new ConcurrentHashMap<>();
    private final @Nullable DataSource shared;

    @Autowired
    Turns(Database database, DataSource source) {
        shared = database.isShared() ? source : null;
    }

    /** For a process that is alone. */
    public Turns() {
        shared = null;
    }

    public interface Write {
        void make() throws IOException;
    }

    public void take(RepoId repo, Write write) throws IOException {
        String key = repo.forge() + " " + repo.key();
        synchronized (locks.computeIfAbsent(key, same -> new Object())) {
            if (shared == null) {
                write.make();
                return;
            }
            // The lock ends with the transaction, and so also with a node that dies.
            try (Connection connection = shared.getConnection();
                    PreparedStatement lock = connection.prepareStatement(LOCK)) {
                connection.setAutoCommit(false);
                lock.setString(1, key);
                lock.execute();
                write.make();
                connection.commit();
            } catch (SQLException e) {
                throw new UncategorizedSQLException("taking a turn", LOCK, e);
            }
        }
    }
}
