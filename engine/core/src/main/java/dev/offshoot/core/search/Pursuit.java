package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.template.Trial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The chase of one goal: the nearest drivers so far, and how long it has gone without getting nearer. */
final class Pursuit {
    private static final int MOST_LEADS = 8;

    /** Inching along a branch distance is progress, but less of it than getting past a condition. */
    private static final double STALE_AFTER_AN_INCH = 0.75;

    /** A driver that the solver has yet to look at, and how many times in a row its proposals may be traced again. */
    record Lead(Driver driver, int roundsLeft) {}

    private final Goal goal;
    private final Population population = new Population();
    private final Deque<Lead> leads = new ArrayDeque<>();
    private final List<Trial> seeds = new ArrayList<>();
    private final IdentityHashMap<Payoff, Double> spentInVain = new IdentityHashMap<>();
    private float best = Float.POSITIVE_INFINITY;
    private int tries;
    private int staleTries;
    private @Nullable Trial stumble;

    Pursuit(Goal goal) {
        this.goal = goal;
    }

    Goal goal() {
        return goal;
    }

    float best() {
        return best;
    }

    int tries() {
        return tries;
    }

    int staleTries() {
        return staleTries;
    }

    List<Trial> seeds() {
        return seeds;
    }

    Population population() {
        return population;
    }

    void countTry() {
        tries++;
        staleTries++;
    }

    void charge(Payoff algorithm, double millis) {
        spentInVain.merge(algorithm, millis, Double::sum);
    }

    boolean wasTriedBy(Payoff algorithm) {
        return spentInVain.containsKey(algorithm);
    }

    /** The milliseconds that an algorithm has spent on it since any run last got nearer. */
    double spentInVainBy(Payoff algorithm) {
        return spentInVain.getOrDefault(algorithm, 0.0);
    }

    /**
     * Considers a run for the population.
     *
     * @param run cut off where it stopped; its distance is above 0 even if it covered the goal, since a run that counts
     *     ends the pursuit
     * @param whole the driver as it was compiled, which the solver can run without waiting
     */
    void offer(Population.Member run, Driver whole, Random random) {
        if (run.distance() < best) {
            double kept = (int) run.distance() < (int) best ? 0 : STALE_AFTER_AN_INCH;
            staleTries = (int) (staleTries * kept);
            spentInVain.replaceAll((algorithm, millis) -> millis * kept);
            best = run.distance();
        }
        if (population.offer(run, random) && population.isAsFarAsTheBest(run)) {
            follow(new Lead(whole, Solving.ROUNDS), population.isLedBy(run));
        }
    }

    /** Keeps the latest driver that was made for this goal but threw before it came anywhere near. */
    void noteStumble(Trial trial) {
        if (trial.outcome().status() == Status.THREW
                && Float.isInfinite(trial.outcome().distances()[goal.index()])) {
            stumble = trial;
        }
    }

    @Nullable
    Trial stumble() {
        return stumble;
    }

    void follow(Lead lead, boolean urgent) {
        if (urgent) {
            leads.addFirst(lead);
        } else {
            leads.addLast(lead);
        }
        if (leads.size() > MOST_LEADS) {
            leads.removeLast();
        }
    }

    boolean hasLead() {
        return !leads.isEmpty();
    }

    Lead takeLead() {
        return leads.removeFirst();
    }
}
