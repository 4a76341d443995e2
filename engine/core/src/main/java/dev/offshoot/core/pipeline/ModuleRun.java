package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.choice.Composer;
import dev.offshoot.core.choice.NamedConstants;
import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.execution.Workers;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.core.oracle.Oracles;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Faults;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.search.Drought;
import dev.offshoot.core.search.Pursuits;
import dev.offshoot.core.search.Search;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.core.search.Technique;
import dev.offshoot.core.seed.Baseline;
import dev.offshoot.core.seed.Hosts;
import dev.offshoot.core.seed.Nearest;
import dev.offshoot.core.seed.Seeds;
import dev.offshoot.core.shrink.Shrinker;
import dev.offshoot.core.source.Javac;
import dev.offshoot.core.source.ProductSources;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.symbolic.Concolic;
import dev.offshoot.core.template.Lab;
import dev.offshoot.model.Miss;
import dev.offshoot.worker.EnumValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Grows tests in one module: seeds, search, and polishing. */
record ModuleRun(
        GenerationInput in, Program program, Flows flows, Baseline baseline, Goals goals, Path scratch, Faults faults) {

    /** One thread breeds the drivers for all, and cannot feed more. */
    private static final int MOST_LANES = 3;

    private static final int LARGEST_HEAP_OF_SEVERAL = 1024;

    void run(Schedule schedule, Harvest harvest, Timeline timeline) throws IOException {
        BuildModule module = baseline.classes().module();
        Path overlay = Files.createDirectories(scratch.resolve("overlay"));
        Path shells = Files.createDirectories(scratch.resolve("shells"));
        Overlay probes = Overlay.write(program, goals, overlay);
        goals.all().stream()
                .filter(goal -> probes.unmeasured().contains(goal.method()))
                .forEach(goal -> harvest.explain(goal, Misses.TOO_LARGE));
        var nearest = new Nearest(baseline, goals, probes.methods(), program);
        var workers = new Workers(in.sandbox(), in.project(), module, overlay, shells, scratch);
        List<Path> withHooks = new ArrayList<>(module.testClassPath());
        withHooks.add(Jars.of(EnumValue.class));
        int lanes = lanes(schedule, module);
        try (var analysis = new Javac(module.testClassPath(), in.project().languageOptions(module));
                Worker fast = workers.fast(lanes);
                Worker tracing = workers.tracing();
                var concolic = new Concolic(
                        program, goals, in.tuning().solver(), in.tuning().recordings());
                var lab = new Lab(
                        Stream.generate(() -> new Javac(withHooks, in.project().languageOptions(module)))
                                .limit(lanes)
                                .toList(),
                        shells,
                        fast,
                        faults)) {
            in.progress().stage("Choosing seeds");
            fast.start();
            if (in.tuning().strategy() == Strategy.REFINE
                    && in.tuning().algorithms().contains(Technique.CONCOLIC)) {
                tracing.start();
            }
            var hosts = new Hosts(in.project().root(), baseline.classes(), nearest.classes(), analysis);
            TypeSystem types = hosts.attribution().types();
            var ids = new Ids();
            var random = new Random(in.randomSeed());
            var seeds = new Seeds(hosts, nearest, ids, faults);
            var supply = new Supply(program, types, ids);
            boolean refines = in.tuning().strategy() == Strategy.REFINE;
            if (refines) {
                Deadline stocking = schedule.partway();
                seeds.all().takeWhile(seed -> !stocking.expired()).forEach(supply::learnFrom);
            }
            var diagnoser = new Diagnoser(flows, types);
            var pursuits = new Pursuits(goals, refines ? supply::learnFrom : driver -> {}, random);
            var tools = new Search.Tools(seeds, supply, lab, diagnoser, concolic, tracing);
            var shrinker = new Shrinker(lab, supply);
            var sources = new ProductSources(in.project().root());
            var composer = new Composer(
                    lab,
                    goals,
                    new Oracles(lab, goals, flows, supply, volatileText()),
                    hosts,
                    new NamedConstants(program, goals, sources),
                    refines ? shrinker : null);
            List<Draft> drafts = !hosts.canHoldTests()
                    ? List.of()
                    : new Growth(
                                    pursuits.finds(),
                                    composer,
                                    schedule,
                                    in.progress(),
                                    timeline,
                                    goals.withoutMutants().all().size())
                            .run(
                                    allowance -> new Search(in.tuning(), tools, pursuits, allowance, random),
                                    in.tuning().stopsEarly() ? schedule.drought() : Drought.NEVER);
            harvest.suspect(new Suspects(sources, baseline.goals(), lab, shrinker)
                    .among(pursuits.finds().accidents(), schedule.reproducers()));
            var misses = new Misses(program, goals, pursuits, diagnoser);
            for (Goal goal : goals.all()) {
                Miss miss = !hosts.canHoldTests()
                        ? Misses.untested(goal)
                        : goal.isMutant() ? Misses.LIVES : misses.of(goal);
                if (pursuits.isHopeless(goal) && miss.reason() != Miss.Reason.OUT_OF_BUDGET) {
                    harvest.giveUp(goal, miss);
                } else {
                    harvest.explain(goal, miss);
                }
            }
            // Writing asks javac about types, so it cannot wait until that is closed.
            List<TypeElement> exceptions = program.classes().stream()
                    .flatMap(type -> types.classNamed(type.name).stream())
                    .filter(type -> types.isA(type.asType(), "java.lang.Exception"))
                    .toList();
            drafts.forEach(draft -> harvest.add(draft, goals, exceptions));
        }
    }

    /** A lane is a compiler and a worker. With several, results depend on their number, and each starts its own context. */
    private int lanes(Schedule schedule, BuildModule module) {
        Integer heap = in.budgets().workerMegabytes();
        boolean heavy = heap == null ? module.testJvm().sizesHeap() : heap > LARGEST_HEAP_OF_SEVERAL;
        return schedule.end().isNever() || !baseline.contextStart().isZero() || heavy
                ? 1
                : Math.max(1, Math.min(MOST_LANES, Runtime.getRuntime().availableProcessors() / 2));
    }

    private List<String> volatileText() {
        return List.of(
                in.scratch().toString(),
                in.project().root().toString(),
                in.project().javaHome().toString(),
                String.valueOf(Year.now(ZoneOffset.UTC).getValue()));
    }
}
