package dev.offshoot.core.pipeline;

import dev.offshoot.model.Caps;
import dev.offshoot.model.Silence;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a run may spend and deliver.
 *
 * @param time the project's own builds do not count
 * @param maxRuns when given, it ends the search in place of the time
 * @param workerMegabytes the heap of each JVM that runs tests; null leaves that to the build
 * @param silenced the goals that get no test
 * @param granted the time before any was spent
 */
public record Budgets(
        Duration time,
        @Nullable Long maxRuns,
        Caps caps,
        @Nullable Integer workerMegabytes,
        Set<Silence> silenced,
        Duration granted) {
    public Budgets(
            Duration time,
            @Nullable Long maxRuns,
            Caps caps,
            @Nullable Integer workerMegabytes,
            Set<Silence> silenced) {
        this(time, maxRuns, caps, workerMegabytes, silenced, time);
    }

    Budgets less(Duration spent) {
        return new Budgets(
                time.compareTo(spent) < 0 ? Duration.ZERO : time.minus(spent),
                maxRuns,
                caps,
                workerMegabytes,
                silenced,
                granted);
    }
}
