package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.execution.Candidate;
import dev.offshoot.core.execution.Exploration;
import dev.offshoot.core.execution.Probe;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.refine.Refiner;
import dev.offshoot.core.seed.Seeds;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The refinement loop: run the drivers, diagnose each miss, edit, and run again, until every goal is covered or given
 * up. One generation compiles while the one before it runs.
 */
public final class Search {
    private static final int GENERATION = 400;
    private static final int MOST_SEEDS = 120;
    private static final int MOST_SEEDS_OF_MUTANTS = 20;
    private static final int FEWEST_A_GENERATION = 60;
    private static final int A_GOAL_A_GENERATION = 20;
    private static final int RUNS_OF_A_NEW_DRIVER = 12;
    private static final int RUNS_OF_A_PROMISING_DRIVER = 250;
    private static final int PROMISING_A_GENERATION = 12;
    private static final int SOLVER_STEPS_A_GENERATION = 2;
    private static final int FIRST_TRIES = 3;
    private static final int MOST_CONSTANTS = 200;
    private static final double MUTANTS_TO_COVERAGE = 0.45;

    /** The edits in a row that may bring a goal no nearer before it is given up. */
    static final int PATIENCE = 1500;

    private final Breeder breeder;
    private final Lab lab;
    private final Diagnoser diagnoser;

    private final Solving solving;
    private final Pursuits pursuits;
    private final Ids ids;
    private final Random random;
    private final Set<Integer> tried = new HashSet<>();

    private record Job(Driver driver, BitSet freeHoles, Goal goal, int runs) {
        static Job onAllHoles(Driver driver, Goal goal, int runs) {
            var holes = new BitSet();
            holes.set(0, driver.holes().size());
            return new Job(driver, holes, goal, runs);
        }
    }

    private record Generation(List<Job> jobs, Lab.Batch batch) {}

    public Search(
            Strategy strategy,
            Seeds seeds,
            Supply supply,
            Lab lab,
            Diagnoser diagnoser,
            Solving solving,
            Pursuits pursuits,
            Random random) {
        this.breeder = switch (strategy) {
            case REFINE -> new Refining(seeds, diagnoser, new Refiner(supply, seeds::fixtureOf, random), random);
            case ONE_SHOT -> new OneShot(seeds.hosts(), diagnoser, supply, random);
        };
        this.lab = lab;
        this.diagnoser = diagnoser;

        this.solving = solving;
        this.pursuits = pursuits;
        this.ids = supply.ids();
        this.random = random;
    }

    /**
     * Searches until the allowance is spent or nothing is left to try.
     *
     * @param afterGeneration called each time that there may be new finds
     */
    public void run(Allowance allowance, Runnable afterGeneration) {
        plant(allowance);
        Generation compiling = breed(FEWEST_A_GENERATION, allowance);
        // The solver changes the fewest inputs, so it sees the seeds before any random edit does.
        solve(allowance);
        while (!allowance.spent() && !compiling.jobs().isEmpty()) {
            Generation ready = compiling;
            compiling = breed(GENERATION, allowance);
            explore(ready, allowance);
            solve(allowance);
            afterGeneration.run();
            if (active().isEmpty()) {
                break;
            }
        }
        compiling.batch().cancel();
    }

    private void solve(Allowance allowance) {
        for (int step = 0; step < SOLVER_STEPS_A_GENERATION && !allowance.spent(); step++) {
            solving.step(active(), allowance);
        }
        pursuits.challenges().settle(lab, allowance);
    }

    /** Lifts and checks the seeds, the nearest of every goal first. */
    private void plant(Allowance allowance) {
        Map<Pursuit, List<Driver>> nearest = new LinkedHashMap<>();
        pursuits.open().forEach(pursuit -> nearest.put(pursuit, breeder.seedsFor(pursuit.goal())));
        Set<Driver> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Driver> ofCoverage =
                inTurn(nearest, false).filter(seen::add).limit(MOST_SEEDS).toList();
        List<Driver> chosen = Stream.concat(
                        ofCoverage.stream(),
                        inTurn(nearest, true).filter(seen::add).limit(MOST_SEEDS_OF_MUTANTS))
                .toList();
        List<Optional<Trial>> trials = new SeedCheck(lab, ids, allowance.deadline()).check(chosen);
        IdentityHashMap<Driver, Trial> checked = new IdentityHashMap<>();
        for (int i = 0; i < chosen.size(); i++) {
            Driver seed = chosen.get(i);
            trials.get(i).ifPresent(trial -> {
                checked.put(seed, trial);
                pursuits.absorb(trial);
            });
        }
        nearest.forEach((pursuit, drivers) ->
                drivers.stream().map(checked::get).filter(Objects::nonNull).forEach(pursuit.seeds()::add));
        allowance.spend(chosen.size());
    }

    private static Stream<Driver> inTurn(Map<Pursuit, List<Driver>> nearest, boolean ofMutants) {
        return IntStream.range(0, MOST_SEEDS)
                .boxed()
                .flatMap(rank -> nearest.entrySet().stream()
                        .filter(entry -> entry.getKey().goal().isMutant() == ofMutants
                                && rank < entry.getValue().size())
                        .map(entry -> entry.getValue().get(rank)));
    }

    /** The goals still worth edits. Of goals with the same approach, such as the lines of one block or of a method not yet entered, the first stands for all. */
    private List<Pursuit> active() {
        Set<List<Object>> approaches = new HashSet<>();
        return pursuits.open().stream()
                .filter(pursuit -> !pursuit.goal().inStaticInitialiser())
                // The way to a mutant's line is the business of that line's goal.
                .filter(pursuit -> !pursuit.goal().isMutant() || pursuit.best() < 1)
                .filter(pursuit -> pursuit.goal().isMutant()
                        || approaches.add(
                                Diagnoser.entered(pursuit.goal(), pursuit.best())
                                        ? List.of(
                                                pursuit.goal().method(),
                                                pursuit.goal().approach().get(0))
                                        : List.of(pursuit.goal().method())))
                .filter(pursuit -> pursuit.staleTries() < patienceFor(pursuit.goal()))
                .filter(pursuit -> Float.isFinite(pursuit.best()) || diagnoser.hasEntry(pursuit.goal()))
                .toList();
    }

    /** Many mutants change nothing that a test could see. */
    private int patienceFor(Goal goal) {
        return goal.isMutant()
                ? PATIENCE / 4
                : pursuits.finds().guarded(goal.index()) || pursuits.finds().reached(goal.index())
                        ? PATIENCE / 8
                        : PATIENCE;
    }

    private Generation breed(int most, Allowance allowance) {
        List<Job> jobs = new ArrayList<>();
        for (List<Pursuit> active = active();
                jobs.isEmpty() && !active.isEmpty() && !allowance.spent();
                active = active()) {
            Weighted<Pursuit> urgency = urgencyOf(active);
            int size = Math.min(most, FEWEST_A_GENERATION + A_GOAL_A_GENERATION * active.size());
            // Every goal gets its first few tries before any gets many.
            List<Pursuit> neglected = neglected(active);
            for (int i = 0; i < size && !allowance.spent(); i++) {
                Pursuit pursuit =
                        i < neglected.size() ? neglected.get(i) : Objects.requireNonNull(urgency.pick(random));
                pursuit.countTry();
                lab.faults()
                        .attempt(
                                "an edit",
                                () -> breeder.next(pursuit)
                                        .filter(driver -> tried.add(
                                                Lab.fingerprint(driver).hashCode())),
                                Optional.<Driver>empty())
                        .ifPresent(driver -> jobs.add(Job.onAllHoles(driver, pursuit.goal(), RUNS_OF_A_NEW_DRIVER)));
            }
            jobs.addAll(promising(active, urgency));
        }
        return new Generation(jobs, lab.compile(jobs.stream().map(Job::driver).toList()));
    }

    /** However many mutants there are, they take no more than their share from the branches and lines. */
    private static Weighted<Pursuit> urgencyOf(List<Pursuit> active) {
        ToDoubleFunction<Pursuit> freshness = pursuit -> 1 / (1 + pursuit.staleTries() / 60.0);
        Map<Boolean, Double> sums = active.stream()
                .collect(Collectors.partitioningBy(
                        pursuit -> pursuit.goal().isMutant(), Collectors.summingDouble(freshness)));
        double ofCoverage = sums.getOrDefault(false, 0.0);
        double scale =
                ofCoverage == 0 ? 1 : Math.min(1, MUTANTS_TO_COVERAGE * ofCoverage / sums.getOrDefault(true, 0.0));
        return Weighted.of(
                active,
                pursuit -> freshness.applyAsDouble(pursuit) * (pursuit.goal().isMutant() ? scale : 1));
    }

    private static List<Pursuit> neglected(List<Pursuit> active) {
        return IntStream.range(0, FIRST_TRIES)
                .boxed()
                .flatMap(round -> active.stream()
                        .filter(pursuit ->
                                pursuit.tries() <= round && !pursuit.goal().isMutant()))
                .toList();
    }

    /** Longer value searches: on the relevant holes of the drivers just traced, and on all holes of a few others. */
    private List<Job> promising(List<Pursuit> active, Weighted<Pursuit> urgency) {
        List<Job> jobs = new ArrayList<>();
        for (Pursuit pursuit : active) {
            Pursuit.Freed freed = pursuit.takeFreed();
            if (freed != null) {
                jobs.add(new Job(freed.driver(), freed.holes(), pursuit.goal(), RUNS_OF_A_PROMISING_DRIVER));
            }
        }
        for (int i = jobs.size(); i < PROMISING_A_GENERATION; i++) {
            Pursuit pursuit = Objects.requireNonNull(urgency.pick(random));
            Trial trial = pursuit.pick(random);
            if (trial != null) {
                jobs.add(Job.onAllHoles(trial.driver(), pursuit.goal(), RUNS_OF_A_PROMISING_DRIVER));
            }
        }
        return jobs;
    }

    private void explore(Generation generation, Allowance allowance) {
        List<Job> jobs = new ArrayList<>();
        List<Probe> probes = new ArrayList<>();
        Set<Object> constants = new LinkedHashSet<>();
        long runsLeft = allowance.runsLeft();
        for (int index : Lab.runOrder(generation.batch(), allowance.deadline())) {
            Job job = generation.jobs().get(index);
            BitSet goals = openGoalsBeside(job.goal());
            int runs = (int) Math.min(goals.isEmpty() ? 1 : job.runs(), runsLeft);
            if (runs > 0) {
                runsLeft -= runs;
                Candidate candidate = generation.batch().candidate(index).orElseThrow();
                jobs.add(job);
                probes.add(new Probe(candidate, job.freeHoles(), goals, runs));
                constantFor(job.goal()).ifPresent(constants::add);
            }
        }
        List<Exploration> explorations = lab.worker()
                .explore(
                        probes,
                        pursuits.frontier(),
                        constants.stream().limit(MOST_CONSTANTS).toList(),
                        random.nextLong(),
                        allowance.deadline());
        for (int i = 0; i < explorations.size(); i++) {
            Exploration exploration = explorations.get(i);
            Driver driver = jobs.get(i).driver();
            allowance.spend(exploration.runs());
            var first = new Trial(driver, exploration.first());
            pursuits.absorb(first);
            pursuits.of(jobs.get(i).goal()).noteStumble(first);
            exploration.improvements().stream()
                    .filter(outcome ->
                            !outcome.values().equals(exploration.first().values()))
                    .forEach(outcome -> pursuits.absorb(new Trial(driver.withValues(outcome.values()), outcome)));
        }
    }

    /** One that is compared with where the nearest run turned away, or after it. */
    private Optional<Object> constantFor(Goal goal) {
        float nearest = pursuits.distance(goal);
        int level = Float.isFinite(nearest) ? Diagnoser.levelOf(goal, nearest) : 0;
        return lab.faults()
                .attempt(
                        "a diagnosis",
                        () -> Optional.ofNullable(diagnoser
                                .cluesFor(goal, level)
                                .influence()
                                .constants()
                                .pick(random)),
                        Optional.empty());
    }

    private BitSet openGoalsBeside(Goal goal) {
        var goals = new BitSet();
        pursuits.open().stream()
                .map(Pursuit::goal)
                .filter(other -> other.method().equals(goal.method()))
                .forEach(other -> goals.set(other.index()));
        return goals;
    }
}
