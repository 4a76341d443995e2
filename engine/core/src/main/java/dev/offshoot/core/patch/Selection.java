package dev.offshoot.core.patch;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.model.NewTest;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** Puts verified tests in order of worth, and leaves out those that turned out to add nothing. */
public final class Selection {
    private Selection() {}

    /**
     * Ranks by goals for lines.
     *
     * @param covered by test id; a test that is not there is left out
     */
    public static List<NewTest> bestFirst(List<NewTest> tests, Map<String, BitSet> covered, Goals goals) {
        return Cover.irredundant(
                tests,
                test -> covered.getOrDefault(test.id(), new BitSet()),
                test -> test.source().lines().count(),
                goals);
    }
}
