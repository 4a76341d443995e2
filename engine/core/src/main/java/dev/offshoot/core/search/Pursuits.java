package dev.offshoot.core.search;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.template.Trial;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where the search stands on every goal. Each run is offered to all goals, whichever it was made for. */
public final class Pursuits {
    /** For a run that covered the goal in a way that no test may pin, such as by crashing after it. */
    private static final float ALL_BUT = 0.001f;

    private static final int FARTHEST = 100;

    private final List<Pursuit> pursuits;
    private final Finds finds;
    private final Challenges challenges;
    private final SuiteFitness fitness;
    private final Map<MethodRef, List<Pursuit>> byMethod;
    private final Consumer<Driver> onFirstFind;
    private final Random random;
    private boolean driedUp;

    public Pursuits(Goals goals, Consumer<Driver> onFirstFind, Random random) {
        this.pursuits = goals.all().stream().map(Pursuit::new).toList();
        this.byMethod = pursuits.stream()
                .collect(Collectors.groupingBy(pursuit -> pursuit.goal().method()));
        this.finds = new Finds(goals);
        this.challenges = new Challenges(goals, finds);
        this.fitness = new SuiteFitness(pursuits.size());
        this.onFirstFind = onFirstFind;
        this.random = random;
    }

    public Finds finds() {
        return finds;
    }

    /** The best distance that any run reached. */
    public float distance(Goal goal) {
        return pursuits.get(goal.index()).best();
    }

    public boolean wasTried(Goal goal) {
        return pursuits.stream()
                .anyMatch(pursuit ->
                        pursuit.tries() > 0 && pursuit.goal().method().equals(goal.method()));
    }

    /** Whether the search ran out of ideas for it, or for the goal that stood for it, rather than out of time. */
    public boolean wasGivenUp(Goal goal) {
        return open().stream()
                .anyMatch(pursuit -> !pursuit.goal().isMutant()
                        && pursuit.staleTries() >= Search.PATIENCE
                        && pursuit.goal().method().equals(goal.method()));
    }

    /** Whether more of the same search is unlikely to reach it, even if the budget ended while others still gained. */
    public boolean isHopeless(Goal goal) {
        List<Pursuit> tried = byMethod.getOrDefault(goal.method(), List.of()).stream()
                .filter(pursuit -> !finds.has(pursuit.goal().index()) && pursuit.tries() > 0)
                .filter(pursuit -> pursuit.goal().isMutant() == goal.isMutant())
                .toList();
        return !finds.has(goal.index())
                && (driedUp
                        || (!tried.isEmpty()
                                && tried.stream().allMatch(pursuit -> pursuit.staleTries() >= Search.A_FAIR_CHANCE)));
    }

    /** Whether the search ended by itself, and not for want of time. */
    public boolean driedUp() {
        return driedUp;
    }

    void noteEnd(boolean dry) {
        driedUp = dry;
    }

    /** Changes when a goal is found or handed back, or a run gets past one more condition on the way to one. */
    int gains() {
        return pursuits.stream()
                .mapToInt(pursuit -> finds.has(pursuit.goal().index())
                        ? FARTHEST + 1
                        : pursuit.goal().isMutant() ? 0 : FARTHEST - (int) Math.min(FARTHEST, pursuit.best()))
                .sum();
    }

    Challenges challenges() {
        return challenges;
    }

    Pursuit of(Goal goal) {
        return pursuits.get(goal.index());
    }

    List<Pursuit> open() {
        return pursuits.stream()
                .filter(pursuit -> !finds.has(pursuit.goal().index()))
                .toList();
    }

    float[] frontier() {
        float[] frontier = new float[pursuits.size()];
        open().forEach(pursuit -> frontier[pursuit.goal().index()] = pursuit.best());
        return frontier;
    }

    /** The open goals in a goal's method. */
    BitSet openBeside(Goal goal) {
        return indexesOf(byMethod.getOrDefault(goal.method(), List.of()).stream());
    }

    /** The open goals to which no run got past more conditions than this one. */
    BitSet ledBy(Trial trial) {
        return indexesOf(pursuits.stream()
                .filter(pursuit -> Diagnoser.entered(pursuit.goal(), pursuit.best())
                        && (int) trial.outcome().distances()[pursuit.goal().index()] <= (int) pursuit.best()));
    }

    private BitSet indexesOf(Stream<Pursuit> some) {
        var indexes = new BitSet();
        some.mapToInt(pursuit -> pursuit.goal().index())
                .filter(goal -> !finds.has(goal))
                .forEach(indexes::set);
        return indexes;
    }

    /** Offers a run to every goal, and returns by how much it lowered the suite's fitness. */
    double absorb(Trial trial) {
        finds.offer(trial).forEach(first -> onFirstFind.accept(first.driver()));
        Outcome outcome = trial.outcome();
        if (!trial.usable() || outcome.lastStatement() < 0) {
            return 0;
        }
        challenges.offer(trial);
        var reached = new Trial(trial.driver().first(outcome.lastStatement() + 1), outcome);
        double cost = Cost.of(reached.driver());
        int kind = Population.kindOf(reached.driver());
        double gain = 0;
        for (Pursuit pursuit : pursuits) {
            Goal goal = pursuit.goal();
            float distance = Math.max(outcome.distances()[goal.index()], ALL_BUT);
            if (Float.isFinite(distance)) {
                boolean found = finds.has(goal.index());
                // A kill is established later, and is no gain of whichever run comes by next.
                gain += found && goal.isMutant() ? 0 : fitness.lower(goal, found ? 0 : distance);
                if (!found) {
                    pursuit.offer(new Population.Member(reached, distance, cost, kind), trial.driver(), random);
                }
            }
        }
        return gain;
    }
}
