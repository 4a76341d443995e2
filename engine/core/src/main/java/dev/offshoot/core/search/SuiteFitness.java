package dev.offshoot.core.search;

import dev.offshoot.core.goal.Goal;
import java.util.Arrays;

/**
 * How far all tests so far are from all goals at once: the sum over the goals of the least distance of any run, each
 * between 0 and 1. What a run gains is by how much it lowers this, whichever goal it was made for.
 */
final class SuiteFitness {
    /** Being near is worth little beside being there, or an infeasible goal would seem to pay. */
    private static final double NOT_THERE = 0.8;

    private static final double MUTANT = 0.2;

    private final double[] byGoal;

    SuiteFitness(int goals) {
        byGoal = new double[goals];
        Arrays.fill(byGoal, 1);
    }

    /** Notes a goal's least distance, 0 once it is reached, and returns the gain. */
    double lower(Goal goal, float distance) {
        double now = distance == 0 ? 0 : 1 - (1 - NOT_THERE) / (1 + distance);
        double gain = Math.max(0, byGoal[goal.index()] - now);
        byGoal[goal.index()] -= gain;
        return goal.isMutant() ? gain * MUTANT : gain;
    }
}
