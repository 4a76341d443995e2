package dev.offshoot.core.choice;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.model.NewTest;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts verified tests in order of worth, and leaves out those that turned out to add nothing. */
public final class Selection {
    private Selection() {}

    /**
     * Ranks by goals and kills for lines; a test of nothing but trivial accessors comes last.
     *
     * @param covered by test id; a test that is not there is left out
     */
    public static List<NewTest> bestFirst(List<NewTest> tests, Map<String, BitSet> covered, Goals goals) {
        Map<String, Integer> indexes = goals.all().stream().collect(Collectors.toMap(Goal::id, Goal::index));
        Function<NewTest, BitSet> achieved = test -> {
            var all = (BitSet) covered.getOrDefault(test.id(), new BitSet()).clone();
            test.kills().forEach(mutant -> all.set(Objects.requireNonNull(indexes.get(mutant))));
            return all;
        };
        List<NewTest> verified =
                tests.stream().filter(test -> covered.containsKey(test.id())).toList();
        return Cover.irredundant(
                        verified, achieved, test -> test.source().lines().count(), goals)
                .stream()
                .sorted(Comparator.comparing(test -> achieved.apply(test).stream()
                        .allMatch(goal -> goals.all().get(goal).trivial())))
                .toList();
    }
}
