package dev.offshoot.core.pipeline;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.parent.Parent;
import dev.offshoot.core.parent.Updates;
import dev.offshoot.core.patch.Selection;
import dev.offshoot.core.patch.TestWriter;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.verify.Neighbours;
import dev.offshoot.core.verify.Suite;
import dev.offshoot.core.verify.Verifier;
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
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Collects the modules' drafts, has them verified, and writes the report. */
final class Harvest {
    private final GenerationInput in;
    private final Goals goals;
    private final Faults faults;
    private final TestWriter writer = new TestWriter();
    private final List<NewTest> written = new ArrayList<>();
    private final List<SuspectedBug> suspectedBugs = new ArrayList<>();
    private final Map<String, Miss> misses = new HashMap<>();
    private final Verifier verifier;
    private final Parent parent;
    private Updates updates = Updates.NONE;

    Harvest(GenerationInput in, Goals goals, Faults faults) {
        this.faults = faults;
        this.in = in;
        this.goals = goals;
        verifier = new Verifier(
                in.sandbox(),
                in.buildTool(),
                in.project(),
                goals.withoutMutants(),
                in.scratch().resolve("verify"));
        parent = new Parent(in.project(), in.revisions(), in.scratch().resolve("parent"));
    }

    /** Looks for new values for the existing tests that fail, which are named as {@code Class#method}. */
    void update(Set<String> failing, Deadline deadline) {
        updates = faults.attempt(
                "the tests that the change broke",
                () -> Updates.of(failing, in.project(), verifier, parent, deadline),
                Updates.NONE);
    }

    /** Notes why a goal is left, should no test turn out to cover it. */
    void explain(Goal goal, Miss miss) {
        misses.putIfAbsent(goal.id(), miss);
    }

    /** Writes a draft whose goal indexes refer to {@code searched}. */
    void add(Draft draft, Goals searched, List<TypeElement> exceptions) {
        written.addAll(faults.attempt(
                "a test",
                () -> List.of(writer.write(draft, idsOf(searched.coverageIn(draft.goals()), searched), exceptions)
                        .withKills(idsOf(searched.mutantsIn(draft.goals()), searched))),
                List.<NewTest>of()));
    }

    void suspect(List<SuspectedBug> bugs) {
        suspectedBugs.addAll(bugs);
    }

    /** The ids of the goals that have a test, verified or not. */
    Set<String> drafted() {
        return written.stream()
                .flatMap(test -> Stream.concat(test.goals().stream(), test.kills().stream()))
                .collect(Collectors.toSet());
    }

    Report verify(Neighbours existing, List<String> earlierNotes, Deadline deadline) {
        List<String> notes = new ArrayList<>(earlierNotes);
        List<NewTest> kept =
                Stream.concat(updates.tests().stream(), written.stream()).toList();
        if (!kept.isEmpty()) {
            in.progress().stage("Verifying " + kept.size() + (kept.size() == 1 ? " test" : " tests") + " under JaCoCo");
            kept = capped(measured(verifier.measureAndTrim(filesOf(kept), kept, deadline)));
        }
        if (!kept.isEmpty()) {
            in.progress().stage("Running them in other orders" + (in.base().isEmpty() ? "" : ", and on the parent"));
            kept = steady(kept, existing, notes, deadline);
        }
        if (!kept.isEmpty()) {
            kept = new HouseStyle(in, writer, verifier, goals).apply(kept, notes);
            in.progress().stage("Running the project's own build with the new tests");
            Verifier.Admission admission = verifier.gate(filesOf(kept), kept, existing.failing());
            kept.forEach(test -> blame(test, admission.rejected().get(test.id())));
            notes.addAll(admission.notes());
            kept = admission.kept();
        }
        Set<String> covered =
                kept.stream().flatMap(test -> test.goals().stream()).collect(Collectors.toSet());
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
                filesOf(kept),
                kept,
                notes,
                goals.describeMutants(),
                List.copyOf(suspectedBugs));
    }

    /** From here on a test's goals are those that JaCoCo credits it with. */
    private List<NewTest> measured(Verifier.Measurement measurement) {
        var uncredited = new Miss(
                Miss.Reason.NOT_VERIFIED,
                "Its test reached it during the search but not in a fresh JVM; it may depend on static state.");
        written.forEach(test -> blame(test, measurement.rejected().getOrDefault(test.id(), uncredited)));
        List<NewTest> passed = written.stream()
                .filter(test -> measurement.covered().containsKey(test.id()))
                .map(test -> measurement.trimmed().getOrDefault(test.id(), test))
                .toList();
        List<NewTest> chosen = new ArrayList<>(updates.tests());
        chosen.removeIf(test -> !measurement.covered().containsKey(test.id()));
        chosen.addAll(Selection.bestFirst(passed, measurement.covered(), goals));
        return chosen.stream()
                .map(test -> test.withGoals(idsOf(measurement.covered().getOrDefault(test.id(), new BitSet()), goals)))
                .toList();
    }

    /** Those that hold in any order, each marked with what it does on the parent. */
    private List<NewTest> steady(List<NewTest> tests, Neighbours existing, List<String> notes, Deadline deadline) {
        List<Suite> suites = verifier.compile(filesOf(tests), tests, deadline);
        Map<String, NewTest.OnParent> onParent = new HashMap<>();
        CompletableFuture<Void> judging = CompletableFuture.runAsync(
                () -> suites.forEach(suite ->
                        onParent.putAll(faults.attempt("the parent", () -> parent.judge(suite, deadline), Map.of()))),
                task -> new Thread(task, "offshoot-parent").start());
        Verifier.Steadiness found = verifier.reorder(suites, existing, deadline);
        judging.join();
        notes.addAll(faults.notes());
        tests.forEach(test -> blame(test, found.rejected().get(test.id())));
        int unfinished = found.unfinished().size()
                + tests.size()
                - suites.stream().mapToInt(suite -> suite.tests().size()).sum();
        if (unfinished > 0) {
            notes.add(
                    "The budget ended before " + unfinished + " of the new tests had been run alone: raise --budget.");
        }
        return tests.stream()
                .filter(test -> !found.rejected().containsKey(test.id()))
                .map(test -> test.form() == NewTest.Form.UPDATE
                        ? test
                        : test.withOnParent(onParent.getOrDefault(test.id(), NewTest.OnParent.NOT_RUN)))
                .toList();
    }

    private List<NewTest> capped(List<NewTest> tests) {
        int cap = Math.min(tests.size(), Objects.requireNonNullElse(in.maxTests(), tests.size()));
        var overCap = new Miss(
                Miss.Reason.OVER_TEST_CAP,
                "A test was found, but is not among the best " + cap + "; raise the cap on tests.");
        tests.subList(cap, tests.size()).forEach(test -> blame(test, overCap));
        return tests.subList(0, cap);
    }

    private void blame(NewTest test, @Nullable Miss miss) {
        if (miss != null) {
            test.goals().forEach(goal -> misses.put(goal, miss));
        }
    }

    private List<TestFile> filesOf(List<NewTest> tests) {
        return Stream.concat(writer.files().stream(), updates.files().stream())
                .distinct()
                .filter(file -> tests.stream().anyMatch(test -> test.path().equals(file.path())))
                .toList();
    }

    private static List<String> idsOf(BitSet indexes, Goals goals) {
        return indexes.stream().mapToObj(index -> goals.all().get(index).id()).toList();
    }
}
