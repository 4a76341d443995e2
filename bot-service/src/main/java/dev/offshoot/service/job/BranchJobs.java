package dev.offshoot.service.job;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import dev.offshoot.service.budget.BudgetsChanged;
import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.engine.EngineProcesses;
import dev.offshoot.service.engine.StoppedException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.repo.WorkWaiting;
import dev.offshoot.service.review.ReviewWork;
import dev.offshoot.service.run.RunChecks;
import dev.offshoot.service.run.RunWork;
import dev.offshoot.service.run.Runs;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Runs each branch's work as one db-scheduler task, so that no two steps on a branch overlap, on any machine. What
 * there is to do stands in the tables of runs and reviews; a task only says where to look.
 */
@Component
class BranchJobs implements SmartLifecycle {

    private static final Logger LOG = LoggerFactory.getLogger(BranchJobs.class);

    private static final int FIRST_IN_LINE = 80;

    private final CustomTask<Void> branchTask;
    private final Scheduler scheduler;
    private final Runs runs;
    private final RunWork runWork;
    private final RunChecks checks;
    private final ReviewWork reviewWork;
    private final EngineProcesses engines;
    private final JdbcTemplate jdbc;
    private final String identity;
    private final Clock clock;
    private volatile boolean running;

    BranchJobs(
            DataSource database,
            DataFolder data,
            ServiceOptions options,
            Runs runs,
            RunWork runWork,
            RunChecks checks,
            ReviewWork reviewWork,
            EngineProcesses engines,
            Clock clock) {
        this.runs = runs;
        this.runWork = runWork;
        this.checks = checks;
        this.reviewWork = reviewWork;
        this.engines = engines;
        this.clock = clock;
        jdbc = new JdbcTemplate(database);
        identity = data.identity();
        branchTask = Tasks.custom("branch", Void.class)
                .onDeadExecutionRevive()
                .onFailure(new Backoff())
                .execute((task, context) -> {
                    work(Long.parseLong(task.getId()));
                    return (complete, operations) -> {
                        operations.remove();
                        // Work that came as the task was ending could not schedule another.
                        if (!engines.isStopping()) {
                            sweep();
                        }
                    };
                });
        scheduler = Schedulers.builder(database, identity, branchTask)
                .startTasks(Tasks.recurring("sweep", FixedDelay.ofSeconds(10)).execute((task, context) -> sweep()))
                .threads(options.jobs())
                .enablePriority()
                .build();
    }

    @TransactionalEventListener(fallbackExecution = true)
    void wake(WorkWaiting work) {
        schedule(work.branchId(), runs.line().getOrDefault(work.branchId(), 0));
    }

    /**
     * Every repository's first run goes before any repository's second, so that a busy one cannot starve the rest. One
     * that moves up goes behind those that were there already.
     */
    private void schedule(long branchId, int place) {
        int priority = Math.max(0, FIRST_IN_LINE - place);
        String id = String.valueOf(branchId);
        if (!scheduler.scheduleIfNotExists(
                branchTask.instanceBuilder(id).priority(priority).build(), clock.instant())) {
            OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
            jdbc.update(
                    "update scheduled_tasks set priority = ?, execution_time = ? where task_name = ? and task_instance = ? and not picked and priority < ? and execution_time <= ?",
                    priority,
                    now,
                    branchTask.getName(),
                    id,
                    priority,
                    now);
        }
    }

    @TransactionalEventListener(BudgetsChanged.class)
    void lookAtTheHolds() {
        sweep();
    }

    /** At most one run, and all that follows from it. A further one takes its place in the line. */
    private void work(long branchId) {
        try {
            settle(branchId);
            if (!engines.isStopping() && runWork.step(branchId)) {
                settle(branchId);
            }
        } catch (ForgeUnavailableException e) {
            throw new UncheckedIOException(e);
        } catch (StoppedException e) {
            LOG.info("The work on branch {} goes on at the next start", branchId);
        }
    }

    private void settle(long branchId) throws ForgeUnavailableException {
        boolean more = true;
        while (more && !engines.isStopping()) {
            more = checks.step(branchId) || reviewWork.step(branchId);
        }
    }

    /** Finds the work that came just as its branch's task was ending, that a stopped service left, or whose hold has ended. */
    private void sweep() {
        reviewWork.waitingBranches().forEach(branchId -> schedule(branchId, 0));
        runs.line().forEach(this::schedule);
    }

    @Override
    public void start() {
        Schedulers.releaseTasksOf(identity, "scheduled_tasks", jdbc);
        scheduler.start();
        running = true;
        sweep();
    }

    @Override
    public void stop() {
        scheduler.stop();
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
