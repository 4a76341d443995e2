package dev.offshoot.service.ops;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Whether the database answers, told sooner than the pool gives up on a connection. */
@Component
class DatabasePulse {
    private static final int SECONDS = 2;

    private final DataSource database;
    private CompletableFuture<Boolean> question = CompletableFuture.completedFuture(false);

    DatabasePulse(DataSource database) {
        this.database = database;
    }

    boolean answers() {
        return ask().copy().completeOnTimeout(false, SECONDS, TimeUnit.SECONDS).join();
    }

    /** Those who ask at once share one connection. */
    private synchronized CompletableFuture<Boolean> ask() {
        if (question.isDone()) {
            question = CompletableFuture.supplyAsync(this::isValid, task -> {
                var thread = new Thread(task, "database-pulse");
                thread.setDaemon(true);
                thread.start();
            });
        }
        return question;
    }

    private boolean isValid() {
        try (Connection connection = database.getConnection()) {
            return connection.isValid(SECONDS);
        } catch (SQLException e) {
            return false;
        }
    }
}
