package dev.offshoot.service.job;

import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import dev.offshoot.service.forge.ForgeUnavailableException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Puts a failed task off: for as long as a forge asked, and for twice as long with each failure in a row. */
final class Backoff implements FailureHandler<Void> {
    private static final Duration LONGEST = Duration.ofMinutes(15);
    private static final int MOST_DOUBLINGS = 10;

    static Duration after(int earlierFailures, Duration asked) {
        Duration own = Duration.ofSeconds(1L << Math.min(earlierFailures, MOST_DOUBLINGS));
        return Collections.max(List.of(asked, Collections.min(List.of(own, LONGEST))));
    }

    @Override
    public void onFailure(ExecutionComplete failed, ExecutionOperations<Void> operations) {
        Duration asked = failed.getCause()
                .map(Throwable::getCause)
                .map(cause -> cause instanceof ForgeUnavailableException outage ? outage.pause() : Duration.ZERO)
                .orElse(Duration.ZERO);
        operations.reschedule(
                failed, failed.getTimeDone().plus(after(failed.getExecution().consecutiveFailures, asked)));
    }
}
