package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Candidate;
import dev.offshoot.core.execution.Exploration;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Probe;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import dev.offshoot.worker.wire.Climb;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the drivers of many turns into a generation, because the compiler is only fast on many at once. One generation
 * compiles while the one before it runs.
 */
final class Nursery {

    private static final int MOST_CONSTANTS = 200;

    /** What a driver is charged for the compiler, which works beside all else. */
    private static final double MILLIS_TO_COMPILE = 3;

    private record Generation(List<Job> jobs, Lab.Batch batch) {}

    private final Lab lab;
    private final Pursuits pursuits;
    private final Diagnoser diagnoser;
    private final Allowance allowance;
    private final Random random;
    private final Thoroughness thoroughness = new Thoroughness();
    private final Set<Integer> tried = new HashSet<>();
    private List<Job> gathered = new ArrayList<>();
    private @Nullable Generation compiling;

    Nursery(Lab lab, Pursuits pursuits, Diagnoser diagnoser, Allowance allowance, Random random) {
        this.lab = lab;
        this.pursuits = pursuits;
        this.diagnoser = diagnoser;
        this.allowance = allowance;
        this.random = random;
    }

    /** Counts a try at the turn's goal, and takes its driver if there is one that has not run before. */
    void bear(Turn turn, Supplier<Optional<Driver>> maker) {
        bear(turn, maker, gain -> {});
    }

    /** @param onResult hears the driver's gain, once it has run */
    void bear(Turn turn, Supplier<Optional<Driver>> maker, DoubleConsumer onResult) {
        turn.pursuit().countTry();
        lab.faults()
                .attempt(
                        "an edit",
                        () -> maker.get()
                                .filter(driver ->
                                        tried.add(Lab.fingerprint(driver).hashCode())),
                        Optional.<Driver>empty())
                .ifPresent(driver -> add(new Job(
                        turn,
                        driver,
                        Job.allHolesOf(driver),
                        pursuits.openBeside(turn.goal()),
                        thoroughness.runsAfter(turn.pursuit().staleTries()),
                        Climb.RANDOM,
                        onResult)));
    }

    /** Has some of a driver's values changed at random. */
    void vary(Turn turn, Driver driver, BitSet holes, int runs) {
        add(new Job(turn, driver, holes, pursuits.openBeside(turn.goal()), runs, Climb.RANDOM, gain -> {}));
    }

    void add(Job job) {
        gathered.add(job);
        job.turn().book(MILLIS_TO_COMPILE, 0);
    }

    int size() {
        return gathered.size();
    }

    boolean isIdle() {
        return gathered.isEmpty() && compiling == null;
    }

    /** Sends what was gathered to the compiler, and runs the generation before it. */
    void advance() {
        Generation ready = compiling;
        compiling = gathered.isEmpty()
                ? null
                : new Generation(
                        gathered, lab.compile(gathered.stream().map(Job::driver).toList()));
        gathered = new ArrayList<>();
        if (ready != null) {
            explore(ready);
        }
    }

    void cancel() {
        if (compiling != null) {
            compiling.batch().cancel();
            compiling = null;
        }
    }

    private void explore(Generation generation) {
        List<Job> jobs = new ArrayList<>();
        List<Probe> probes = new ArrayList<>();
        Set<Object> constants = new LinkedHashSet<>();
        long runsLeft = allowance.runsLeft();
        for (int index : Lab.runOrder(generation.batch(), allowance.deadline())) {
            Job job = generation.jobs().get(index);
            int runs = (int) Math.min(job.goals().stream().allMatch(pursuits.finds()::has) ? 1 : job.runs(), runsLeft);
            if (runs > 0) {
                runsLeft -= runs;
                jobs.add(job);
                Candidate start = generation.batch().candidate(index).orElseThrow();
                probes.add(new Probe(start, job.freeHoles(), job.goals(), runs, job.climb()));
                constantFor(job.turn().goal()).ifPresent(constants::add);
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
            absorb(jobs.get(i), explorations.get(i));
        }
    }

    private void absorb(Job job, Exploration exploration) {
        allowance.spend(exploration.runs());
        var first = new Trial(job.driver(), exploration.first());
        double gain = pursuits.absorb(first);
        job.turn().pursuit().noteStumble(first);
        for (Outcome outcome : exploration.improvements()) {
            if (!outcome.values().equals(exploration.first().values())) {
                gain += pursuits.absorb(new Trial(job.driver().withValues(outcome.values()), outcome));
            }
        }
        double millis = allowance.millisFor(exploration.runs(), exploration.took());
        thoroughness.note(exploration.runs(), millis);
        job.turn().book(millis, gain);
        job.onResult().accept(gain);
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
}
