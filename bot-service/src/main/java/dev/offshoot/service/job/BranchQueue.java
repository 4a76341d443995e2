package dev.offshoot.service.job;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.offshoot.service.review.ReviewWork;
import dev.offshoot.service.run.Runs;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

/** Gives each branch that has work a task, at its place in the line. */
record BranchQueue(SchedulerClient scheduler, JdbcTemplate jdbc, Runs runs, ReviewWork reviews, Clock clock) {
    static final String TASK = "branch";
    private static final int FIRST_IN_LINE = 80;

    /** Finds the work that a stopped node left, or whose hold has ended. It writes only where something has changed. */
    void sweep() {
        Map<Long, Integer> priorities = new HashMap<>();
        jdbc.query(
                "select task_instance, priority from scheduled_tasks where task_name = ?",
                row -> {
                    priorities.put(Long.parseLong(row.getString(1)), row.getInt(2));
                },
                TASK);
        places(runs.line(), reviews.waitingBranches()).forEach((branchId, place) -> {
            if (priorities.getOrDefault(branchId, -1) < priorityAt(place)) {
                schedule(branchId, place);
            }
        });
    }

    void sweep(long repoId) {
        places(runs.lineIn(repoId), reviews.waitingBranchesIn(repoId)).forEach(this::schedule);
    }

    /** Someone waits for a review's work, so that goes first. */
    private static Map<Long, Integer> places(Map<Long, Integer> line, List<Long> reviewing) {
        reviewing.forEach(branchId -> line.put(branchId, 0));
        return line;
    }

    private static int priorityAt(int place) {
        return Math.max(0, FIRST_IN_LINE - place);
    }

    /**
     * Every repository's first run goes before any repository's second, so that a busy one cannot starve the rest. One
     * that moves up goes behind those that were there already.
     */
    private void schedule(long branchId, int place) {
        int priority = priorityAt(place);
        String id = String.valueOf(branchId);
        if (!scheduler.scheduleIfNotExists(
                new TaskInstance.Builder<Void>(TASK, id).priority(priority).build(), clock.instant())) {
            OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
            jdbc.update(
                    "update scheduled_tasks set priority = ?, execution_time = ? where task_name = ? and task_instance = ? and not picked and priority < ? and execution_time <= ?",
                    priority,
                    now,
                    TASK,
                    id,
                    priority,
                    now);
        }
    }
}
