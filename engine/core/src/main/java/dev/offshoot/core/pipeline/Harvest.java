package dev.offshoot.core.pipeline;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.parent.Updates;
import dev.offshoot.core.patch.TestWriter;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The ledger of a run: the modules' drafts as written tests, and why each goal is left. It ends as the report. */
final class Harvest {
    private final Goals goals;
    private final Faults faults;
    private final TestWriter writer;
    private final List<NewTest> written = new ArrayList<>();
    private final List<SuspectedBug> suspectedBugs = new ArrayList<>();
    private final Map<String, Miss> misses = new HashMap<>();
    private final Map<String, Miss> givenUp = new HashMap<>();
    private List<NewTest> kept = List.of();
    private Updates updates = Updates.NONE;

    Harvest(Goals goals, Faults faults) {
        this.goals = goals;
        this.faults = faults;
        writer = new TestWriter(faults);
    }

    /** Notes why a goal is left, should no test turn out to cover it. */
    void explain(Goal goal, Miss miss) {
        misses.putIfAbsent(goal.id(), miss);
    }

    /** Notes why a test is lost, if it is. That outweighs what was noted of its goals before. */
    void blame(NewTest test, @Nullable Miss miss) {
        if (miss != null) {
            test.goals().forEach(goal -> misses.put(goal, miss));
        }
    }

    /** Writes a draft whose goal indexes refer to {@code searched}. */
    void add(Draft draft, Goals searched, List<TypeElement> exceptions) {
        written.addAll(faults.attempt(
                "a test",
                () -> List.of(writer.write(draft, idsOf(searched.coverageIn(draft.goals()), searched), exceptions)
                        .withKills(idsOf(searched.mutantsIn(draft.goals()), searched))),
                List.<NewTest>of()));
    }

    /** The same, for a goal that more of the same search would not reach. */
    void giveUp(Goal goal, Miss miss) {
        explain(goal, miss);
        givenUp.putIfAbsent(goal.id(), miss);
    }

    Optional<Miss> whyGivenUp(Goal goal) {
        return Optional.ofNullable(givenUp.get(goal.id()));
    }

    /** Takes tests from a run on another commit, which are verified again. */
    void takeOver(List<TestFile> files, List<NewTest> tests) {
        writer.continueFrom(files, tests);
        written.addAll(tests);
    }

    void continueFrom(Report earlier) {
        kept = earlier.additions();
        writer.continueFrom(earlier.files(), kept);
        suspect(earlier.suspectedBugs());
    }

    /** Those of an earlier run, which were verified there. */
    List<NewTest> kept() {
        return kept;
    }

    void offer(Updates found) {
        updates = found;
    }

    void suspect(List<SuspectedBug> bugs) {
        bugs.stream()
                .filter(bug -> suspectedBugs.stream()
                        .noneMatch(known -> known.path().equals(bug.path())
                                && known.line() == bug.line()
                                && known.exception().equals(bug.exception())))
                .forEach(suspectedBugs::add);
    }

    /** The ids of the goals that have a test, verified or not. */
    Set<String> drafted() {
        return Stream.concat(kept.stream(), written.stream())
                .flatMap(test -> Stream.concat(test.goals().stream(), test.kills().stream()))
                .collect(Collectors.toSet());
    }

    List<NewTest> written() {
        return List.copyOf(written);
    }

    List<NewTest> updates() {
        return updates.tests();
    }

    TestWriter writer() {
        return writer;
    }

    List<TestFile> filesOf(List<NewTest> tests) {
        return Stream.concat(writer.files().stream(), updates.files().stream())
                .distinct()
                .filter(file -> file.isNeededBy(tests))
                .toList();
    }

    Report report(GenerationInput in, List<NewTest> verified, List<String> notes) {
        Set<String> covered =
                verified.stream().flatMap(test -> test.goals().stream()).collect(Collectors.toSet());
        List<GoalResult> results = goals.withoutMutants().all().stream()
                .map(goal -> goals.describe(
                        goal,
                        covered.contains(goal.id()) ? null : misses.getOrDefault(goal.id(), Misses.untested(goal))))
                .toList();
        return new Report(
                Report.FORMAT_VERSION,
                in.base(),
                in.head(),
                in.randomSeed(),
                results,
                filesOf(verified),
                verified,
                notes,
                goals.describeMutants(),
                List.copyOf(suspectedBugs));
    }

    static List<String> idsOf(BitSet indexes, Goals goals) {
        return indexes.stream().mapToObj(index -> goals.all().get(index).id()).toList();
    }
}
