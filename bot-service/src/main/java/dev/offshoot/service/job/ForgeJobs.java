package dev.offshoot.service.job;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.RecurringTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.Ticker;
import dev.offshoot.service.engine.JobLogs;
import dev.offshoot.service.hook.CatchUp;
import dev.offshoot.service.hook.DeliveryWaiting;
import dev.offshoot.service.hook.Inbox;
import dev.offshoot.service.review.Reminders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import javax.sql.DataSource;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The short jobs that keep up with the forges. They have threads of their own, so that no run holds a webhook up. */
@Component
class ForgeJobs {
    private static final String TABLE = "forge_tasks";
    private static final Duration POLL = Duration.ofMinutes(15);

    private interface Work {
        void run() throws IOException;
    }

    private final Ticker dispatcher = new Ticker("dispatcher", Duration.ofSeconds(1), this::dispatch);
    private final boolean works;
    private final CustomTask<Void> deliveryTask;
    private final RecurringTask<Void> pollTask;
    private final Scheduler scheduler;
    private final JdbcTemplate jdbc;
    private final String identity;
    private final Clock clock;

    ForgeJobs(
            DataSource database,
            DataFolder data,
            Inbox inbox,
            CatchUp catchUp,
            Reminders reminders,
            JobLogs logs,
            ServiceOptions options,
            Clock clock) {
        works = options.role().works();
        this.clock = clock;
        jdbc = new JdbcTemplate(database);
        identity = data.identity();
        deliveryTask = Tasks.custom("delivery", Void.class)
                .onDeadExecutionRevive()
                .onFailure(new Backoff())
                .execute((task, context) -> {
                    unchecked(() -> inbox.handle(Long.parseLong(task.getId())));
                    return new CompletionHandler.OnCompleteRemove<>();
                });
        pollTask = Tasks.recurring("poll", FixedDelay.of(POLL))
                .onFailure(new Backoff())
                .execute((task, context) -> {
                    inbox.forgetOld();
                    logs.forgetOld();
                    unchecked(catchUp::everywhere);
                });
        // Apart from the poll, so that one forge's outage does not keep the others' reminders back.
        RecurringTask<Void> reminderTask = Tasks.recurring("reminders", FixedDelay.of(POLL))
                .onFailure(new Backoff())
                .execute((task, context) -> unchecked(() -> reminders.sweep(clock.instant())));
        scheduler = Schedulers.builder(database, identity, deliveryTask)
                .tableName(TABLE)
                .startTasks(pollTask, reminderTask)
                .threads(3)
                .build();
    }

    @EventListener(DeliveryWaiting.class)
    void wake() {
        if (works) {
            dispatcher.nudge();
        }
    }

    /** One statement for all that wait, so that taking a webhook costs a single insert. */
    private void dispatch() {
        int added = jdbc.update(
                "insert into " + TABLE + " (task_name, task_instance, execution_time, picked, version)"
                        + " select 'delivery', cast(d.id as varchar), least(d.received_at, cast(? as timestamp with time zone)), false, 1"
                        + " from delivery d where d.waiting = true and not exists (select 1 from " + TABLE
                        + " t where t.task_name = 'delivery' and t.task_instance = cast(d.id as varchar))"
                        + " order by d.id on conflict do nothing",
                clock.instant().atOffset(ZoneOffset.UTC));
        if (added > 0) {
            scheduler.triggerCheckForDueExecutions();
        }
    }

    /** Only once the service listens, since it then asks for webhooks. */
    @EventListener(ApplicationStartedEvent.class)
    void start() {
        if (!works) {
            return;
        }
        Schedulers.releaseTasksOf(identity, TABLE, jdbc);
        // A recurring task that is not there starts at once.
        jdbc.update("delete from " + TABLE + " where task_name = ? and not picked", pollTask.getName());
        scheduler.start();
        dispatcher.start();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        dispatcher.stop();
        scheduler.stop();
    }

    /** {@link Backoff} looks for a forge's pause in the cause. */
    private static void unchecked(Work work) {
        try {
            work.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
