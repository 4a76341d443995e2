package dev.offshoot.core.search;

import java.time.Duration;
import java.util.List;

/**
 * The first generations, in which refinement works alone if goals are many or time is short. Most goals need only a
 * call that gets there, and the payoffs that would tell the controller so come two generations late.
 */
final class Opening {
    /** With no more goals than this, one generation has room for every algorithm. */
    private static final int FEW_GOALS = 20;

    /** The first has no results before the second is gathered, and is small. */
    private static final int LEAST_GENERATIONS = 3;

    private static final int GOOD_HARVEST = 10;

    /** Starting the tracer and the solver would take a large part of this. */
    private static final Duration SHORT = Duration.ofSeconds(15);

    private boolean over;
    private int generations;
    private int reachedBefore;

    /** Asked once a generation. Once it is over, it stays so. */
    boolean lasts(List<Pursuit> active, int reached, Duration timeLeft) {
        boolean many =
                active.stream().filter(pursuit -> !pursuit.goal().isMutant()).count() > FEW_GOALS;
        over |= (!many && timeLeft.compareTo(SHORT) > 0)
                || (generations >= LEAST_GENERATIONS && reached - reachedBefore < (many ? GOOD_HARVEST : 1));
        generations++;
        reachedBefore = reached;
        return !over;
    }
}
