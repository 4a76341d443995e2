package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.goal.SourceGoals.Found;
import dev.offshoot.core.project.Project;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A numbered set of goals, each with the JaCoCo probes that cover it. */
public final class Goals {
    private final List<Goal> goals;
    private final Map<String, List<CoverageProbe>> probesById = new HashMap<>();

    private Goals(List<Found> found) {
        goals = IntStream.range(0, found.size())
                .mapToObj(index -> found.get(index).goal().withIndex(index))
                .toList();
        found.forEach(each -> probesById.put(each.goal().id(), each.probes()));
    }

    /** Every branch and line that JaCoCo counts on the changed lines, covered or not, by path and line. */
    public static Goals inChange(Project project, Program program, Change change) {
        Approaches approaches = new Approaches(program);
        List<Found> found = new ArrayList<>();
        ChangedSources.classesByPath(project, program, change).forEach((path, classes) -> {
            Set<Integer> lines = change.lines().getOrDefault(path, Set.of());
            found.addAll(new SourceGoals(program, approaches, path, lines).in(classes));
        });
        return new Goals(found);
    }

    public List<Goal> all() {
        return goals;
    }

    /** The other goals, in the same order and with the same ids, but numbered afresh. */
    public Goals without(BitSet covered) {
        return new Goals(goals.stream()
                .filter(goal -> !covered.get(goal.index()))
                .map(goal -> new Found(goal, probesOf(goal)))
                .toList());
    }

    /** The goals that JaCoCo calls covered, given its probe arrays by internal class name. */
    public BitSet coveredBy(Map<String, boolean[]> probesByClass) {
        BitSet covered = new BitSet();
        for (Goal goal : goals) {
            for (CoverageProbe probe : probesOf(goal)) {
                boolean[] fired = probesByClass.get(probe.method().owner());
                if (fired != null && probe.id() < fired.length && fired[probe.id()]) {
                    covered.set(goal.index());
                }
            }
        }
        return covered;
    }

    /** Any one of these covers the goal. */
    public List<CoverageProbe> probesOf(Goal goal) {
        List<CoverageProbe> probes = probesById.get(goal.id());
        if (probes == null) {
            throw new IllegalArgumentException(goal.id() + " is not among these goals");
        }
        return probes;
    }

    /** The goal as the report shows it; a null miss means that it is covered. */
    public GoalResult describe(Goal goal, @Nullable Miss miss) {
        return new GoalResult(
                goal.id(),
                goal.kind(),
                goal.path(),
                goal.line(),
                MethodNames.readable(goal.method()),
                goal.description(),
                miss);
    }
}
