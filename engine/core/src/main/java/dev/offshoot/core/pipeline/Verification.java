package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.choice.Selection;
import dev.offshoot.core.choice.Thrift;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.goal.Trails;
import dev.offshoot.core.parent.Parent;
import dev.offshoot.core.parent.Updates;
import dev.offshoot.core.patch.StyleRepair;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.problem.SideBySide;
import dev.offshoot.core.tool.BuildResult;
import dev.offshoot.core.verify.Neighbours;
import dev.offshoot.core.verify.Suite;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes a harvest's tests through the verifier's runs in order, and tells the harvest why any is lost. */
final class Verification {
    private final GenerationInput in;
    private final Goals goals;
    private final Harvest harvest;
    private final Faults faults;
    private final Verifier verifier;
    private final Parent parent;
    private final Trails trails;

    Verification(GenerationInput in, Program program, Goals goals, Harvest harvest, Faults faults) {
        trails = new Trails(in.project(), program, in.change());
        this.in = in;
        this.goals = goals;
        this.harvest = harvest;
        this.faults = faults;
        verifier = new Verifier(
                in.sandbox(),
                in.buildTool(),
                in.project(),
                goals.withoutMutants(),
                in.scratch().resolve("verify"));
        parent = new Parent(in.project(), in.revisions(), in.scratch().resolve("parent"));
    }

    /** Looks for new values for the existing tests that fail, which are named as {@code Class#method}. */
    Updates updatesOf(Set<String> failing, Deadline deadline) {
        return faults.optional(
                "the tests that the change broke",
                () -> Updates.of(failing, in.project(), verifier, parent, deadline),
                Updates.NONE);
    }

    /** The tests to deliver, best first. What the user should know of them is added to the notes. */
    List<NewTest> run(Neighbours existing, List<String> notes, Deadline deadline) {
        List<NewTest> kept = Stream.concat(harvest.updates().stream(), harvest.written().stream())
                .toList();
        if (!kept.isEmpty()) {
            in.progress().stage("Verifying " + kept.size() + (kept.size() == 1 ? " test" : " tests") + " under JaCoCo");
            Verifier.Measurement measurement = verifier.measureAndTrim(harvest.filesOf(kept), kept, deadline);
            kept = capped(inProportion(measured(measurement))).stream()
                    .map(test -> withTrail(test, measurement))
                    .toList();
        }
        if (!kept.isEmpty()) {
            in.progress().stage("Running them in other orders" + (in.base().isEmpty() ? "" : ", and on the parent"));
            // When time is up, the whole classes are left to the project's own build.
            kept = steady(kept, deadline.expired() ? Neighbours.UNKNOWN : existing);
        }
        // A formatter may have added lines.
        return kept.isEmpty()
                ? harvest.kept()
                : admitted(
                        capped(Stream.concat(harvest.kept().stream(), inHouseStyle(kept, notes).stream())
                                .toList()),
                        existing,
                        notes);
    }

    /** From here on a test's goals are those that JaCoCo credits it with. */
    private List<NewTest> measured(Verifier.Measurement measurement) {
        var uncredited = new Miss(
                Miss.Reason.NOT_VERIFIED,
                "Its test reached it during the search but not in a fresh JVM; it may depend on static state.");
        harvest.written()
                .forEach(test -> harvest.blame(test, measurement.rejected().getOrDefault(test.id(), uncredited)));
        List<NewTest> passed = harvest.written().stream()
                .filter(test -> measurement.covered().containsKey(test.id()))
                .map(test -> measurement.trimmed().getOrDefault(test.id(), test))
                .toList();
        List<NewTest> chosen = new ArrayList<>(harvest.updates());
        chosen.removeIf(test -> !measurement.covered().containsKey(test.id()));
        chosen.addAll(Selection.bestFirst(passed, measurement.covered(), goals));
        return chosen.stream()
                .map(test -> test.withGoals(
                        Harvest.idsOf(measurement.covered().getOrDefault(test.id(), new BitSet()), goals)))
                .toList();
    }

    private List<NewTest> inProportion(List<NewTest> tests) {
        Set<String> branches = goals.all().stream()
                .filter(goal -> goal.kind() == GoalResult.Kind.BRANCH)
                .map(Goal::id)
                .collect(Collectors.toSet());
        return Thrift.of(tests, harvest.filesOf(tests), branches::contains);
    }

    /** The best that fit. A long test that does not leaves its room to shorter ones. */
    private List<NewTest> capped(List<NewTest> tests) {
        List<TestFile> files = harvest.filesOf(tests);
        List<NewTest> kept = new ArrayList<>();
        for (NewTest test : tests) {
            kept.add(test);
            in.budgets()
                    .caps()
                    .exceededBy(kept, files)
                    .ifPresent(cap -> harvest.blame(
                            kept.remove(kept.size() - 1),
                            new Miss(
                                    Miss.Reason.OVER_TEST_CAP,
                                    "A test was found, but did not fit under the cap of " + cap
                                            + "; raise that cap.")));
        }
        return kept;
    }

    /** An update has no goals, and may run through any changed file. */
    private NewTest withTrail(NewTest test, Verifier.Measurement measurement) {
        Set<String> paths = test.form() == NewTest.Form.UPDATE
                ? in.change().lines().keySet()
                : goals.all().stream()
                        .filter(goal ->
                                test.goals().contains(goal.id()) || test.kills().contains(goal.id()))
                        .map(Goal::path)
                        .collect(Collectors.toSet());
        return test.withTrail(faults.optional(
                "a test's trail",
                () -> trails.through(paths, measurement.probes().getOrDefault(test.id(), Map.of())),
                Map.of()));
    }

    /** Those that hold in any order, each marked with what it does on the parent. */
    private List<NewTest> steady(List<NewTest> tests, Neighbours existing) {
        List<Suite> suites = verifier.compile(harvest.filesOf(tests), tests, Deadline.never());
        CompletableFuture<Map<String, NewTest.OnParent>> judging = SideBySide.begin("parent", () -> onParent(suites));
        Map<String, Miss> rejected = verifier.reorder(suites, existing);
        Map<String, NewTest.OnParent> onParent = SideBySide.resultOf(judging);
        tests.forEach(test -> harvest.blame(test, rejected.get(test.id())));
        return tests.stream()
                .filter(test -> suites.stream().anyMatch(suite -> suite.tests().contains(test)))
                .filter(test -> !rejected.containsKey(test.id()))
                .map(test -> test.form() == NewTest.Form.UPDATE
                        ? test
                        : test.withOnParent(onParent.getOrDefault(test.id(), NewTest.OnParent.NOT_RUN)))
                .toList();
    }

    private Map<String, NewTest.OnParent> onParent(List<Suite> suites) {
        Map<String, NewTest.OnParent> outcomes = new HashMap<>();
        for (Suite suite : suites) {
            outcomes.putAll(
                    faults.optional("the runs on the parent", () -> parent.judge(suite, Deadline.never()), Map.of()));
        }
        return outcomes;
    }

    private List<NewTest> inHouseStyle(List<NewTest> tests, List<String> notes) {
        var rows = new RowConversion(harvest.writer(), verifier, goals, in.progress());
        List<NewTest> withRows = faults.optional("the rows", () -> rows.apply(tests), tests);
        var formatting = new Formatting(in, harvest.writer());
        return faults.optional("the project's formatter", () -> formatting.apply(withRows, notes), withRows);
    }

    private List<NewTest> admitted(List<NewTest> tests, Neighbours existing, List<String> notes) {
        in.progress().stage("Running the project's own build with the new tests");
        List<TestFile> files = harvest.filesOf(tests);
        Verifier.Admission admission = verifier.gateBeside(harvest.kept(), files, tests, existing.failing());
        List<NewTest> grouped = new Formatting(in, harvest.writer()).withImportGroups(tests, admission.complaints());
        var repair = new StyleRepair(
                harvest.filesOf(grouped),
                grouped,
                admission.complaints().stream()
                        .map(BuildResult.Complaint::message)
                        .toList(),
                path -> Files.exists(in.project().root().resolve(path)));
        if (!repair.tests().equals(tests) || !repair.files().equals(files)) {
            in.progress().stage("Running it again, with what its style checks asked for");
            repair.files().forEach(harvest.writer()::replace);
            List<NewTest> repaired = capped(repair.tests());
            admission = verifier.gateBeside(harvest.kept(), harvest.filesOf(repaired), repaired, existing.failing());
        }
        for (NewTest test : tests) {
            harvest.blame(test, admission.rejected().get(test.id()));
        }
        notes.addAll(admission.notes());
        return admission.kept();
    }
}
