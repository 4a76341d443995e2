package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.execution.Workers;
import dev.offshoot.core.git.Listing;
import dev.offshoot.core.goal.ChangedSources;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.seed.Baseline;
import dev.offshoot.core.seed.Footprints;
import dev.offshoot.core.seed.TestChoice;
import dev.offshoot.core.seed.TestClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Runs the tests that a project has, in each module whose tests can see changed code. */
record ExistingTests(GenerationInput in, Program program, Goals changed) {
    /** The modules that hold such code come first, each before its users. */
    List<Baseline> run(Schedule schedule) throws IOException {
        Deadline deadline = schedule.existingTests();
        List<BuildModule> modules = in.project().modules().stream()
                .filter(module -> !module.testJvm().testClasses().isEmpty() || changed.anyIn(module, program))
                .filter(module -> changed.hiddenFrom(module, program).cardinality()
                                < changed.all().size()
                        || seesChange(module))
                .sorted(Comparator.comparing((BuildModule module) -> !changed.anyIn(module, program))
                        .thenComparingInt(module ->
                                module.seenAmong(in.project().modules()).size()))
                .toList();
        if (modules.isEmpty()) {
            return List.of();
        }
        in.progress().stage("Running the existing tests");
        Path scratch = in.scratch().resolve("existing");
        Path overlay = Files.createDirectories(scratch.resolve("overlay"));
        Path shells = Files.createDirectories(scratch.resolve("shells"));
        List<MethodRef> methods = Overlay.write(program, changed, overlay).methods();
        Set<String> changedClasses = ChangedSources.classesIn(in.project(), program, in.change());
        String surroundings =
                Listing.ofHead(in.revisions()).surroundings() + in.project().javaHome();
        List<Baseline> baselines = new ArrayList<>();
        for (BuildModule module : modules) {
            try (Worker worker = new Workers(in.sandbox(), in.project(), module, overlay, shells, scratch).fast()) {
                worker.start();
                var classes = new TestClasses(module);
                var footprints = new Footprints(in.cache(), surroundings, classes, program);
                List<String> order = TestChoice.nearestFirst(
                        classes,
                        in.project().root(),
                        program,
                        changedClasses,
                        test -> showsInFootprints() && footprints.misses(test, changedClasses));
                in.progress()
                        .detail(order.size() + " of "
                                + module.testJvm().testClasses().size() + " test classes in " + module.name()
                                + " bear on this code");
                try (var ignored = new CompilerWarmUp(in.project(), module, order)) {
                    Baseline baseline =
                            Baseline.measure(classes, order, changed, worker, deadline, schedule::screening);
                    // The deadline may have cut a class off in the middle.
                    if (!deadline.expired()) {
                        footprints.learn(baseline, methods);
                    }
                    baselines.add(baseline);
                }
            }
        }
        return baselines;
    }

    /** A test may read a static field, or a constant, of a class in which it runs nothing. */
    private boolean showsInFootprints() {
        return !changed.all().isEmpty() && changed.all().stream().noneMatch(Goal::inStaticInitialiser);
    }

    /** A new value for a constant is no goal, and may still break a test. */
    private boolean seesChange(BuildModule module) {
        return !in.base().isEmpty()
                && module.seenAmong(in.project().modules()).stream()
                        .flatMap(other -> other.sourceRoots().stream())
                        .anyMatch(root -> in.change().lines().keySet().stream()
                                .anyMatch(path ->
                                        in.project().root().resolve(path).startsWith(root)));
    }
}
