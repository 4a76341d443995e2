package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.goal.SourceGoals.Found;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.Silence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A numbered set of goals, each with the JaCoCo probes that cover it. */
public final class Goals {
    private final List<Goal> goals;
    private final BitSet mutants = new BitSet();
    private final Map<String, List<CoverageProbe>> probesById = new HashMap<>();

    private Goals(List<Found> found) {
        goals = IntStream.range(0, found.size())
                .mapToObj(index -> found.get(index).goal().withIndex(index))
                .toList();
        goals.forEach(goal -> mutants.set(goal.index(), goal.isMutant()));
        found.forEach(each -> probesById.put(each.goal().id(), each.probes()));
    }

    /** Every branch and line that JaCoCo counts on the changed lines, covered or not, by path and line. */
    public static Goals inChange(Project project, Program program, Change change) {
        return withMutantsInChange(project, program, change).withoutMutants();
    }

    /** The same, and after them the mutants of those lines. */
    public static Goals withMutantsInChange(Project project, Program program, Change change) {
        Approaches approaches = new Approaches(program);
        List<Found> found = new ArrayList<>();
        ChangedSources.classesByPath(project, program, change).forEach((path, classes) -> {
            Set<Integer> lines = change.lines().getOrDefault(path, Set.of());
            found.addAll(new SourceGoals(program, approaches, path, lines).in(classes));
        });
        found.sort(Comparator.comparing(each -> each.goal().isMutant()));
        return new Goals(found);
    }

    /** The branches and lines, which keep their indexes. */
    public Goals withoutMutants() {
        return without(mutants);
    }

    /** Those of some goals that are mutants. */
    public BitSet mutantsIn(BitSet some) {
        var kept = (BitSet) some.clone();
        kept.and(mutants);
        return kept;
    }

    /** Those of some goals that are branches or lines. */
    public BitSet coverageIn(BitSet some) {
        var kept = (BitSet) some.clone();
        kept.andNot(mutants);
        return kept;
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
            covered.set(goal.index(), probesOf(goal).stream().anyMatch(probe -> probe.firedIn(probesByClass)));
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

    /** Whether a module holds one. */
    public boolean anyIn(BuildModule module, Program program) {
        return goals.stream()
                .anyMatch(goal ->
                        module.classes().equals(program.folderOf(goal.method().owner())));
    }

    /** Those that a module's tests cannot see. */
    public BitSet hiddenFrom(BuildModule module, Program program) {
        return where(goal ->
                !module.testClassPath().contains(program.folderOf(goal.method().owner())));
    }

    public BitSet where(Predicate<Goal> condition) {
        var found = new BitSet();
        goals.stream().filter(condition).forEach(goal -> found.set(goal.index()));
        return found;
    }

    /** Those that are silenced. */
    public BitSet among(Set<Silence> silenced, Function<String, List<String>> sources) {
        var found = new BitSet();
        Set<String> paths = silenced.stream().map(Silence::path).collect(Collectors.toSet());
        goals.stream()
                .filter(goal -> paths.contains(goal.path()))
                .filter(goal -> silenced.contains(Silence.at(
                        goal.path(),
                        MethodNames.readable(goal.method()),
                        goal.description(),
                        goal.line(),
                        sources.apply(goal.path()))))
                .forEach(goal -> found.set(goal.index()));
        return found;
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

    /** The mutants as the report shows them. */
    public List<Mutant> describeMutants() {
        return mutants.stream()
                .mapToObj(goals::get)
                .map(goal -> new Mutant(
                        goal.id(), goal.path(), goal.line(), MethodNames.readable(goal.method()), goal.description()))
                .toList();
    }
}
