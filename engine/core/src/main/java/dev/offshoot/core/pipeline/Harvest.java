package dev.offshoot.core.pipeline;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.patch.Selection;
import dev.offshoot.core.patch.TestWriter;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Collects the modules' drafts, has them verified, and writes the report. */
final class Harvest {
    private final GenerationInput in;
    private final Goals goals;
    private final Faults faults;
    private final TestWriter writer = new TestWriter();
    private final List<NewTest> written = new ArrayList<>();
    private final Map<String, Miss> misses = new HashMap<>();

    Harvest(GenerationInput in, Goals goals, Faults faults) {
        this.faults = faults;
        this.in = in;
        this.goals = goals;
    }

    /** Notes why a goal is left, should no test turn out to cover it. */
    void explain(Goal goal, Miss miss) {
        misses.putIfAbsent(goal.id(), miss);
    }

    /** Writes a draft whose goal indexes refer to {@code searched}. */
    void add(Draft draft, Goals searched, List<TypeElement> exceptions) {
        written.addAll(faults.attempt(
                "a test",
                () -> List.of(writer.write(draft, idsOf(draft.goals(), searched), exceptions)),
                List.<NewTest>of()));
    }

    /** The ids of the goals that have a test, verified or not. */
    Set<String> drafted() {
        return written.stream().flatMap(test -> test.goals().stream()).collect(Collectors.toSet());
    }

    Report verify(Set<String> failedBefore, List<String> earlierNotes, Deadline deadline) {
        List<String> notes = new ArrayList<>(earlierNotes);
        List<NewTest> kept = List.of();
        var verifier = new Verifier(
                in.sandbox(), in.buildTool(), in.project(), goals, in.scratch().resolve("verify"));
        if (!written.isEmpty()) {
            in.progress()
                    .stage("Verifying " + written.size() + (written.size() == 1 ? " test" : " tests")
                            + " under JaCoCo");
            kept = capped(measured(verifier.measure(writer.files(), written, deadline)));
        }
        if (!kept.isEmpty()) {
            kept = new HouseStyle(in, writer, verifier, goals).apply(kept, notes);
            in.progress().stage("Running the project's own build with the new tests");
            Verifier.Admission admission = verifier.gate(filesOf(kept), kept, failedBefore);
            kept.forEach(test -> blame(test, admission.rejected().get(test.id())));
            notes.addAll(admission.notes());
            kept = admission.kept();
        }
        Set<String> covered =
                kept.stream().flatMap(test -> test.goals().stream()).collect(Collectors.toSet());
        List<GoalResult> results = goals.all().stream()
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
                List.of(),
                List.of());
    }

    /** From here on a test's goals are those that JaCoCo credits it with. */
    private List<NewTest> measured(Verifier.Measurement measurement) {
        var uncredited = new Miss(
                Miss.Reason.NOT_VERIFIED,
                "Its test reached it during the search but not in a fresh JVM; it may depend on static state.");
        written.forEach(test -> blame(test, measurement.rejected().getOrDefault(test.id(), uncredited)));
        return Selection.bestFirst(written, measurement.covered(), goals).stream()
                .map(test -> test.withGoals(idsOf(measurement.covered().getOrDefault(test.id(), new BitSet()), goals)))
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
        return writer.files().stream()
                .filter(file -> tests.stream().anyMatch(test -> test.path().equals(file.path())))
                .toList();
    }

    private static List<String> idsOf(BitSet indexes, Goals goals) {
        return indexes.stream().mapToObj(index -> goals.all().get(index).id()).toList();
    }
}
