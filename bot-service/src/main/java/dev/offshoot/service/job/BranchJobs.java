package dev.offshoot.service.job;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import dev.offshoot.service.budget.BudgetsChanged;
import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.Ticker;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.engine.EngineProcesses;
import dev.offshoot.service.engine.StoppedException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Leases;
import dev.offshoot.service.repo.WorkWaiting;
import dev.offshoot.service.review.ReviewWork;
import dev.offshoot.service.run.RunChecks;
import dev.offshoot.service.run.RunWork;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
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

    private final Set<Long> woken = Collections.synchronizedSet(new LinkedHashSet<>());
    private final Ticker waker = new Ticker("waker", Duration.ofSeconds(1), this::scheduleTheWoken);
    private final Ticker gate = new Ticker("gate", Duration.ofSeconds(1), this::pauseWhileFull);
    private final Disk disk;
    private final Scheduler scheduler;
    private final BranchQueue queue;
    private final Branches branches;
    private final RunWork runWork;
    private final RunChecks checks;
    private final ReviewWork reviewWork;
    private final EngineProcesses engines;
    private final String identity;
    private final boolean works;
    private volatile boolean running;

    BranchJobs(
            DataSource database,
            DataFolder data,
            ServiceOptions options,
            Branches branches,
            Leases leases,
            Runs runs,
            RunWork runWork,
            RunChecks checks,
            ReviewWork reviewWork,
            EngineProcesses engines,
            Disk disk,
            Clock clock) {
        this.disk = disk;
        this.branches = branches;
        this.runWork = runWork;
        this.checks = checks;
        this.reviewWork = reviewWork;
        this.engines = engines;
        identity = data.identity();
        works = options.role().works();
        CustomTask<Void> branchTask = Tasks.custom(BranchQueue.TASK, Void.class)
                .onDeadExecutionRevive()
                .onFailure(new Backoff())
                .execute((task, context) -> {
                    long branchId = Long.parseLong(task.getId());
                    try (var unused = MDC.putCloseable("branch", task.getId())) {
                        leases.hold(branchId, () -> work(branchId));
                    }
                    return (complete, operations) -> {
                        operations.remove();
                        // Work that came as the task was ending could not schedule another.
                        wake(new WorkWaiting(branchId));
                    };
                });
        scheduler = Schedulers.builder(database, identity, branchTask)
                .startTasks(Tasks.recurring("sweep", FixedDelay.ofSeconds(10)).execute((task, context) -> sweep()))
                .threads(options.jobs())
                .enablePriority()
                .build();
        queue = new BranchQueue(scheduler, new JdbcTemplate(database), runs, reviewWork, clock);
    }

    /** Only a hint, which no request waits for or fails by: the sweep finds whatever this misses. */
    @TransactionalEventListener(fallbackExecution = true)
    void wake(WorkWaiting work) {
        woken.add(work.branchId());
        waker.nudge();
    }

    private void scheduleTheWoken() {
        Set<Long> repos = new LinkedHashSet<>();
        for (long branchId : List.copyOf(woken)) {
            woken.remove(branchId);
            repos.add(branches.byId(branchId).repo().id());
        }
        repos.forEach(queue::sweep);
    }

    /** Else this worker, being idle, would take every job only to put it off. */
    private void pauseWhileFull() throws IOException {
        boolean paused = scheduler.getSchedulerState().isPaused();
        boolean hasRoom = disk.hasRoomForAJob();
        if (paused && hasRoom) {
            scheduler.resume();
        } else if (!paused && !hasRoom) {
            LOG.warn("The disk is full, so this worker takes no job until there is room");
            scheduler.pause();
        }
    }

    @TransactionalEventListener(BudgetsChanged.class)
    void sweep() {
        queue.sweep();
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
            LOG.info("The work on branch {} is left to another worker, or to the next start", branchId);
        }
    }

    private void settle(long branchId) throws ForgeUnavailableException {
        boolean more = true;
        while (more && !engines.isStopping()) {
            more = checks.step(branchId) || reviewWork.step(branchId);
        }
    }

    @Override
    public void start() {
        if (works) {
            Schedulers.releaseTasksOf(identity, "scheduled_tasks", queue.jdbc());
            scheduler.start();
            gate.start();
            sweep();
        }
        waker.start();
        running = true;
    }

    @Override
    public void stop() {
        gate.stop();
        waker.stop();
        scheduler.stop();
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
