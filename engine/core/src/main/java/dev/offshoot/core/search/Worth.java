package dev.offshoot.core.search;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.model.GoalResult;
import java.util.BitSet;

/** What covering some goals is worth. A branch says more about a test than a line does. */
public final class Worth {
    private static final double BRANCH = 2;
    private static final double MUTANT = 0.7;
    private static final double TRIVIAL = 0.3;

    private Worth() {}

    public static double of(BitSet covered, Goals goals) {
        return covered.stream().mapToDouble(goal -> of(goals.all().get(goal))).sum();
    }

    private static double of(Goal goal) {
        double worth = goal.isMutant() ? MUTANT : goal.kind() == GoalResult.Kind.BRANCH ? BRANCH : 1;
        return goal.trivial() ? worth * TRIVIAL : worth;
    }
}
