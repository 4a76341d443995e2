package dev.offshoot.core.search;

import dev.offshoot.core.problem.Deadline;
import java.time.Duration;
import java.util.function.Supplier;

/** What the search may spend: time, or, for a repeatable result, runs of candidates. */
public final class Allowance {
    private static final double MILLIS_A_RUN = 0.5;

    private final Supplier<Deadline> deadline;
    private final long maxRuns;
    private long runs;

    /** @param deadline asked again each time, since more finds need more time kept back */
    public Allowance(Supplier<Deadline> deadline, long maxRuns) {
        this.deadline = deadline;
        this.maxRuns = maxRuns;
    }

    public long runs() {
        return runs;
    }

    Deadline deadline() {
        return deadline.get();
    }

    /** A deadline for one part of the work. With a cap on runs there is none, since a clock would not repeat. */
    Deadline slice(Duration length) {
        return maxRuns == Long.MAX_VALUE ? deadline().atMost(length) : deadline();
    }

    /** What some work is charged. With a cap on runs it is reckoned from its runs, since a clock would not repeat. */
    double millisFor(int count, Duration took) {
        return maxRuns == Long.MAX_VALUE ? took.toNanos() / 1e6 : count * MILLIS_A_RUN;
    }

    long runsLeft() {
        return Math.max(0, maxRuns - runs);
    }

    void spend(long count) {
        runs += count;
    }

    boolean spent() {
        return runsLeft() == 0 || deadline().expired();
    }
}
