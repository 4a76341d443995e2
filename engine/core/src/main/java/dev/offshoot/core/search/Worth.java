package dev.offshoot.core.search;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.model.GoalResult;
import java.util.BitSet;

/** What covering some goals is worth. A branch says more about a test than a line does. */
public final class Worth {
    private static final double BRANCH = 2;

    private Worth() {}

    public static double of(BitSet covered, Goals goals) {
        return covered.stream()
                .mapToDouble(goal -> goals.all().get(goal).kind() == GoalResult.Kind.BRANCH ? BRANCH : 1)
                .sum();
    }
}
