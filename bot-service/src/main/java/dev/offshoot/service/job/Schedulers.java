package dev.offshoot.service.job;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.Task;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** What the service's schedulers have in common. */
final class Schedulers {
    private Schedulers() {}

    static SchedulerBuilder builder(DataSource database, String identity, Task<Void> task) {
        return Scheduler.create(database, task)
                .schedulerName(new SchedulerName.Fixed(identity))
                .pollingInterval(Duration.ofSeconds(1))
                // A worker counts as dead after six are missed.
                .heartbeatInterval(Duration.ofSeconds(5))
                .shutdownMaxWait(Duration.ofSeconds(10))
                .alwaysPersistTimestampInUTC()
                .enableImmediateExecution();
    }

    /** The data folder is locked, so a task that is held in its name belongs to a dead process. */
    static void releaseTasksOf(String identity, String table, JdbcTemplate jdbc) {
        jdbc.update(
                "update " + table + " set picked = false, picked_by = null, version = version + 1 where picked_by = ?",
                identity);
    }
}
