package dev.offshoot.core.pipeline;

import dev.offshoot.core.problem.Deadline;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Shares one budget among the stages. With a cap on runs there is no clock, so that the same run repeats. */
record Schedule(Duration budget, Deadline end, long maxRuns) {
    private static final double EXISTING_TESTS = 0.4;
    private static final Duration VERIFICATION = Duration.ofSeconds(4);
    private static final Duration VERIFICATION_OF_A_TEST = Duration.ofMillis(25);
    private static final Duration POLISHING = Duration.ofSeconds(2);
    private static final Duration POLISHING_OF_A_FIND = Duration.ofMillis(200);

    static Schedule of(Duration budget, @Nullable Long maxRuns) {
        return maxRuns == null
                ? new Schedule(budget, Deadline.after(budget), Long.MAX_VALUE)
                : new Schedule(budget, Deadline.never(), maxRuns);
    }

    Deadline existingTests() {
        return end.keepingBack(share(1 - EXISTING_TESTS));
    }

    /** An equal part of what is left, for the next of so many modules. */
    Schedule part(int modulesLeft) {
        Duration others = end.remaining().dividedBy(modulesLeft).multipliedBy(modulesLeft - 1L);
        return new Schedule(budget, end.keepingBack(others), maxRuns);
    }

    /** When the search must stop, so that its finds can still be polished and verified. */
    Deadline search(int unpolished, int tests) {
        return polishing(tests).keepingBack(atMost(POLISHING.plus(POLISHING_OF_A_FIND.multipliedBy(unpolished)), 0.25));
    }

    Deadline polishing(int tests) {
        return end.keepingBack(atMost(VERIFICATION.plus(VERIFICATION_OF_A_TEST.multipliedBy(tests)), 0.25));
    }

    /** Tests that were found are worth the tenth by which a run may be late. */
    Deadline verification() {
        return maxRuns == Long.MAX_VALUE ? Deadline.after(end.remaining().plus(share(0.08))) : end;
    }

    private Duration atMost(Duration wanted, double part) {
        return wanted.compareTo(share(part)) < 0 ? wanted : share(part);
    }

    private Duration share(double part) {
        return Duration.ofMillis((long) (budget.toMillis() * part));
    }
}
