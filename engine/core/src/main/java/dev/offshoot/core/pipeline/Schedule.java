package dev.offshoot.core.pipeline;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.search.Drought;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Shares one budget among the stages. With a cap on runs there is no clock, so that the same run repeats. */
record Schedule(Duration budget, Deadline end, long maxRuns, Duration contextStart) {
    private static final double EXISTING_TESTS = 0.5;
    private static final double SCREENING = 0.06;
    private static final double LEAST_FOR_POLISHING = 0.06;
    private static final double MOST_FOR_POLISHING = 0.3;
    private static final double MOST_FOR_VERIFICATION = 0.2;
    private static final double MOST_FOR_JOINING = 0.025;
    private static final double IN_VAIN = 0.15;
    private static final double MOST_OVERTIME = 0.08;
    private static final Duration VERIFICATION = Duration.ofSeconds(4);
    private static final Duration VERIFICATION_OF_A_GOAL = Duration.ofMillis(10);

    static Schedule of(Duration budget, @Nullable Long maxRuns) {
        return maxRuns == null
                ? new Schedule(budget, Deadline.after(budget), Long.MAX_VALUE, Duration.ZERO)
                : new Schedule(budget, Deadline.never(), maxRuns, Duration.ZERO);
    }

    /** A Spring context is the project's own cost, as its build is. The existing tests and each of two workers start one. */
    Schedule allowingFor(Duration start) {
        return end.isNever()
                ? this
                : new Schedule(budget, Deadline.after(end.remaining().plus(start.multipliedBy(3))), maxRuns, start);
    }

    Deadline existingTests() {
        return end.keepingBack(share(1 - EXISTING_TESTS));
    }

    /** For running the existing tests against mutants, from now. */
    Deadline screening() {
        return end.isNever() ? end : end.atMost(share(SCREENING));
    }

    /** A share of what is left, for the next module. */
    Schedule part(double share) {
        Duration others = Duration.ofMillis((long) (end.remaining().toMillis() * (1 - share)));
        return new Schedule(budget, end.keepingBack(others), maxRuns, contextStart);
    }

    /** Who gives more time wants a more patient search. */
    Drought drought() {
        return end.isNever() ? Drought.NEVER : new Drought(share(IN_VAIN), System::nanoTime);
    }

    Deadline partway() {
        return end.keepingBack(end.remaining().multipliedBy(3).dividedBy(5));
    }

    Deadline search(Deadline polishingEnds, Duration polishingTakes) {
        return polishingEnds.keepingBack(atMost(polishingTakes, MOST_FOR_POLISHING));
    }

    /** Rows are verified twice: as methods, and as rows. */
    Deadline polishing(int goalsReached, boolean mayHaveRows) {
        Duration verification =
                VERIFICATION.multipliedBy(mayHaveRows ? 2 : 1).plus(VERIFICATION_OF_A_GOAL.multipliedBy(goalsReached));
        return end.keepingBack(atMost(verification, MOST_FOR_VERIFICATION));
    }

    /** Finds that are never polished are lost, so a search that ran late still leaves a little time for that. */
    Deadline atLeastBriefly(Deadline polishing) {
        Duration least = share(LEAST_FOR_POLISHING);
        return polishing.remaining().compareTo(least) < 0 ? Deadline.after(least) : polishing;
    }

    /** Polishing often uses all its time, and one more round of the compiler saves many lines. */
    Deadline joining() {
        return end.isNever() ? end : Deadline.after(share(MOST_FOR_JOINING));
    }

    /** For cutting down the reproducers of suspected bugs; without it they are only longer. */
    Deadline reproducers() {
        return end.isNever() ? end : end.atMost(share(MOST_FOR_JOINING / 2));
    }

    /** Tests that were found are worth the tenth by which a run may be late. */
    Deadline verification() {
        return end.isNever()
                ? end
                : Deadline.after(end.remaining().plus(share(MOST_OVERTIME)).plus(contextStart.multipliedBy(4)));
    }

    private Duration atMost(Duration wanted, double part) {
        return wanted.compareTo(share(part)) < 0 ? wanted : share(part);
    }

    private Duration share(double part) {
        return Duration.ofMillis((long) (budget.toMillis() * part));
    }
}
