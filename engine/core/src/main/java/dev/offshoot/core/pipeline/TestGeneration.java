package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.goal.Fingerprints;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.seed.Baseline;
import dev.offshoot.core.source.ProductSources;
import dev.offshoot.core.verify.Neighbours;
import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.Moment;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The engine's stages in order: goals, existing tests, one search a module, and verification. */
public final class TestGeneration implements Generation {
    private static final double SHARE_OF_OWNERS = 0.8;

    @Override
    public void getReady() {
        Preloading.begin();
    }

    @Override
    public Report run(GenerationInput in) {
        try {
            return generate(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Report generate(GenerationInput in) throws IOException {
        Schedule schedule = Schedule.of(in.budgets().time(), in.budgets().maxRuns());
        var timeline = new Timeline();
        Program program = Program.of(in.project());
        Goals changed = Goals.withMutantsInChange(in.project(), program, in.change());
        var faults = new Faults();

        List<Baseline> baselines = new ExistingTests(in, program, changed).run(schedule);
        schedule = schedule.allowingFor(baselines.stream()
                .map(Baseline::contextStart)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO));
        var covered = new BitSet();
        baselines.forEach(baseline -> covered.or(baseline.covered()));
        Goals open = changed.without(covered);
        long mutants = open.all().stream().filter(Goal::isMutant).count();
        in.progress()
                .detail(open.withoutMutants().all().size() + " of "
                        + changed.withoutMutants().all().size() + (in.base().isEmpty() ? "" : " changed")
                        + " branches and lines are not covered, and "
                        + mutants + (mutants == 1 ? " mutant lives" : " mutants live"));

        var harvest = new Harvest(open, faults);
        in.earlier().ifPresent(harvest::continueFrom);
        var verification = new Verification(in, program, open, harvest, faults);
        List<ChangedFile> changes = ChangedFiles.of(in, changed, open);
        BitSet silenced = open.among(
                in.budgets().silenced(), new ProductSources(in.project().root())::linesOf);
        silenced.stream().forEach(goal -> harvest.explain(open.all().get(goal), Misses.SILENCED));
        var fingerprints = new Fingerprints(program);
        var carried = new CarriedTests(in, program, fingerprints, open);
        var hopeless = new HopelessGoals(in, fingerprints, changed, baselines);
        Deadline partway = schedule.partway();
        int carriedCount = faults.optional(
                "the tests of the last run",
                () -> carried.handTo(harvest, Set.copyOf(Harvest.idsOf(silenced, open)), partway),
                0);
        Set<String> resting = hopeless.recall(harvest);
        if (carriedCount > 0 || !resting.isEmpty()) {
            in.progress().detail("From the last run: tests " + carriedCount + ", goals given up " + resting.size());
        }
        Set<String> failures = new TreeSet<>();
        baselines.forEach(baseline -> failures.addAll(baseline.failures()));
        harvest.offer(verification.updatesOf(failures, schedule.partway()));
        var flows = new Flows(program);
        for (int i = 0; i < baselines.size(); i++) {
            Baseline baseline = baselines.get(i);
            Set<String> drafted = harvest.drafted();
            BitSet excluded = open.hiddenFrom(baseline.classes().module(), program);
            excluded.or(open.where(goal -> drafted.contains(goal.id()) || resting.contains(goal.id())));
            open.all().stream().filter(baseline::skippedTestsOf).forEach(goal -> {
                excluded.set(goal.index());
                harvest.explain(goal, Misses.TESTS_NOT_RUN);
            });
            excluded.or(silenced);
            Goals goals = open.without(excluded);
            // What is drafted already needs its time to be verified.
            Deadline lastStart = drafted.isEmpty() ? schedule.end() : schedule.polishing(drafted.size(), true);
            if (lastStart.expired()) {
                goals.all().forEach(goal -> harvest.explain(goal, Misses.OUT_OF_BUDGET));
            } else if (!goals.all().isEmpty()) {
                Path scratch = in.scratch().resolve("module-" + i);
                double share = shareOfFirst(baselines.subList(i, baselines.size()), open, program, covered);
                new ModuleRun(in, program, flows, baseline, goals, scratch, faults)
                        .run(schedule.part(share), harvest, timeline);
            }
        }
        List<Moment> moments = timeline.finish();
        List<String> notes = notesOn(baselines, failures, harvest);
        List<NewTest> verified =
                verification.run(new Neighbours(timesOf(baselines), failures), notes, schedule.verification());
        notes.addAll(faults.notes());
        Report report = harvest.report(in, verified, notes).withCoverage(changes, moments);
        carried.keep(report);
        hopeless.keep(harvest);
        return report;
    }

    private static List<String> notesOn(List<Baseline> baselines, Set<String> failures, Harvest harvest) {
        List<String> notes = new ArrayList<>();
        Set<String> updated = harvest.updates().stream()
                .map(test -> test.className() + "#" + test.name())
                .collect(Collectors.toSet());
        Notes.listing(
                notes,
                "These existing tests fail when Offshoot runs them, or need an outside service, and were not used: ",
                failures.stream().filter(name -> !updated.contains(name)).toList());
        Notes.listing(
                notes,
                "These test classes need a container, so they were passed over: ",
                baselines.stream()
                        .flatMap(baseline -> baseline.classes().passedOver().stream())
                        .toList());
        Notes.listing(
                notes,
                "The budget left no time for these test classes, so some goals may be covered already: ",
                baselines.stream()
                        .flatMap(baseline -> baseline.notRun().stream())
                        .toList());
        Notes.listing(
                notes,
                "These slow tests were cut short when they stopped covering anything new: ",
                baselines.stream()
                        .flatMap(baseline -> baseline.cutShort().stream())
                        .toList());
        return notes;
    }

    /** However many modules merely use the changed code, those that hold it get most of the time. */
    private static double shareOfFirst(List<Baseline> left, Goals open, Program program, BitSet covered) {
        long owners = left.stream()
                .filter(one -> open.anyIn(one.classes().module(), program))
                .count();
        long users = left.stream()
                .skip(1)
                .filter(one -> !open.anyIn(one.classes().module(), program) && one.comesNear(covered))
                .count();
        return open.anyIn(left.get(0).classes().module(), program)
                ? (users == 0 ? 1 : SHARE_OF_OWNERS) / owners
                : 1.0 / (1 + owners + users);
    }

    private static Map<String, Duration> timesOf(List<Baseline> baselines) {
        Map<String, Duration> times = new HashMap<>();
        baselines.stream()
                .flatMap(baseline -> baseline.runs().stream())
                .forEach(run -> times.merge(
                        run.className(), run.cutShort() ? Duration.ofHours(1) : run.time(), Duration::plus));
        return times;
    }
}
