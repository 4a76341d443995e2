package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.execution.Workers;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.seed.Baseline;
import dev.offshoot.core.seed.TestClasses;
import dev.offshoot.core.source.ProductSources;
import dev.offshoot.core.verify.Neighbours;
import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.Moment;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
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
        List<Baseline> baselines = runExistingTests(in, program, changed, schedule);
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
                        + changed.withoutMutants().all().size() + " changed branches and lines are not covered, and "
                        + mutants + (mutants == 1 ? " mutant lives" : " mutants live"));

        var faults = new Faults();
        var harvest = new Harvest(open, faults);
        in.earlier().ifPresent(harvest::continueFrom);
        var verification = new Verification(in, program, open, harvest, faults);
        List<ChangedFile> changes = ChangedFiles.of(in, changed, open);
        BitSet silenced = open.among(
                in.budgets().silenced(), new ProductSources(in.project().root())::linesOf);
        silenced.stream().forEach(goal -> harvest.explain(open.all().get(goal), Misses.SILENCED));
        Set<String> failures = new TreeSet<>();
        baselines.forEach(baseline -> failures.addAll(baseline.failures()));
        harvest.offer(verification.updatesOf(failures, schedule.halfway()));
        var flows = new Flows(program);
        for (int i = 0; i < baselines.size(); i++) {
            Baseline baseline = baselines.get(i);
            BitSet excluded = outOfReach(open, baseline.classes().module(), program, harvest.drafted());
            open.all().stream().filter(baseline::skippedTestsOf).forEach(goal -> {
                excluded.set(goal.index());
                harvest.explain(goal, Misses.TESTS_NOT_RUN);
            });
            excluded.or(silenced);
            Goals goals = open.without(excluded);
            if (schedule.end().expired()) {
                goals.all().forEach(goal -> harvest.explain(goal, Misses.OUT_OF_BUDGET));
            } else if (!goals.all().isEmpty()) {
                Path scratch = in.scratch().resolve("module-" + i);
                double share = shareOfFirst(baselines.subList(i, baselines.size()), open, program, covered);
                new ModuleRun(in, program, flows, baseline, goals, scratch, faults)
                        .run(schedule.part(share), harvest, timeline);
            }
        }
        List<Moment> moments = timeline.finish();
        List<String> notes = new ArrayList<>();
        Set<String> updated = harvest.updates().stream()
                .map(test -> test.className() + "#" + test.name())
                .collect(Collectors.toSet());
        Notes.listing(
                notes,
                "These existing tests fail, or need an outside service, and were not used: ",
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
        List<NewTest> verified =
                verification.run(new Neighbours(timesOf(baselines), failures), notes, schedule.verification());
        notes.addAll(faults.notes());
        return harvest.report(in, verified, notes).withCoverage(changes, moments);
    }

    /** However many modules merely use the changed code, those that hold it get most of the time. */
    private static double shareOfFirst(List<Baseline> left, Goals open, Program program, BitSet covered) {
        long owners = left.stream()
                .filter(one -> ownsAGoal(one.classes().module(), open, program))
                .count();
        long users = left.stream()
                .skip(1)
                .filter(one -> !ownsAGoal(one.classes().module(), open, program) && one.comesNear(covered))
                .count();
        return ownsAGoal(left.get(0).classes().module(), open, program)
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

    /** A new value for a constant is no goal, and may still break a test. */
    private static boolean seesChange(BuildModule module, GenerationInput in) {
        return !in.base().isEmpty()
                && in.project().modules().stream()
                        .filter(other -> module.testClassPath().contains(other.classes()))
                        .flatMap(other -> other.sourceRoots().stream())
                        .anyMatch(root -> in.change().lines().keySet().stream()
                                .anyMatch(path ->
                                        in.project().root().resolve(path).startsWith(root)));
    }

    /** In each module whose tests can see changed code; those that hold such code come first, each before its users. */
    private static List<Baseline> runExistingTests(
            GenerationInput in, Program program, Goals changed, Schedule schedule) throws IOException {
        Deadline deadline = schedule.existingTests();
        List<BuildModule> modules = in.project().modules().stream()
                .filter(module -> !module.testJvm().testClasses().isEmpty() || ownsAGoal(module, changed, program))
                .filter(module -> outOfReach(changed, module, program, Set.of()).cardinality()
                                < changed.all().size()
                        || seesChange(module, in))
                .sorted(Comparator.comparing((BuildModule module) -> !ownsAGoal(module, changed, program))
                        .thenComparingLong(module -> in.project().modules().stream()
                                .filter(other -> module.testClassPath().contains(other.classes()))
                                .count()))
                .toList();
        if (modules.isEmpty()) {
            return List.of();
        }
        in.progress().stage("Running the existing tests");
        Path scratch = in.scratch().resolve("existing");
        Path overlay = Files.createDirectories(scratch.resolve("overlay"));
        Path shells = Files.createDirectories(scratch.resolve("shells"));
        Overlay.write(program, changed, overlay);
        List<Baseline> baselines = new ArrayList<>();
        for (BuildModule module : modules) {
            try (Worker worker = new Workers(in.sandbox(), in.project(), module, overlay, shells, scratch).fast();
                    var ignored = new CompilerWarmUp(in.project(), module)) {
                baselines.add(Baseline.measure(
                        new TestClasses(module, program), changed, worker, deadline, schedule::screening));
            }
        }
        return baselines;
    }

    /** The goals that a module's tests cannot see, and those that have a test already. */
    private static BitSet outOfReach(Goals goals, BuildModule module, Program program, Set<String> drafted) {
        var excluded = new BitSet();
        goals.all().stream()
                .filter(goal -> drafted.contains(goal.id())
                        || !module.testClassPath()
                                .contains(program.folderOf(goal.method().owner())))
                .forEach(goal -> excluded.set(goal.index()));
        return excluded;
    }

    private static boolean ownsAGoal(BuildModule module, Goals goals, Program program) {
        return goals.all().stream()
                .anyMatch(goal ->
                        module.classes().equals(program.folderOf(goal.method().owner())));
    }
}
