package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.template.Trial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The chase of one goal: the nearest drivers so far, and how long it has gone without getting nearer. */
final class Pursuit {
    private static final int POPULATION = 10;
    private static final int MOST_LEADS = 8;
    private static final double DRIFT = 0.15;

    /** A driver that the solver has yet to look at, and how many times in a row its proposals may be traced again. */
    record Lead(Driver driver, int roundsLeft) {}

    /** A driver, and those of its holes that the missed branch reads. */
    record Freed(Driver driver, BitSet holes) {}

    private record Member(Trial trial, float distance, double cost) {}

    private final Goal goal;
    private final List<Member> members = new ArrayList<>();
    private final Deque<Lead> leads = new ArrayDeque<>();
    private final List<Trial> seeds = new ArrayList<>();
    private float best = Float.POSITIVE_INFINITY;
    private int tries;
    private int staleTries;
    private int solves;
    private @Nullable Freed freed;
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

    int solves() {
        return solves;
    }

    List<Trial> seeds() {
        return seeds;
    }

    void countTry() {
        tries++;
        staleTries++;
    }

    /**
     * Considers a run for the population.
     *
     * @param trial cut off where it stopped
     * @param whole the driver as it was compiled, which the solver can run without waiting
     * @param distance above 0 even if the run covered the goal, since a run that counts ends the pursuit
     */
    void offer(Trial trial, Driver whole, float distance, double cost, Random random) {
        if (distance < best) {
            // Inching along a branch distance is progress, but less of it than getting past a condition.
            staleTries = (int) distance < (int) best ? 0 : staleTries * 3 / 4;
            best = distance;
        }
        var member = new Member(trial, distance, cost);
        Comparator<Member> order =
                Comparator.<Member>comparingDouble(Member::distance).thenComparingDouble(Member::cost);
        if (members.size() < POPULATION) {
            members.add(member);
        } else if (order.compare(member, members.get(POPULATION - 1)) < 0) {
            members.set(POPULATION - 1, member);
        } else if ((int) distance <= (int) best && random.nextDouble() < DRIFT) {
            // On a plateau, what looks no better may be half of the way off it.
            members.set(POPULATION / 2 + random.nextInt(POPULATION / 2), member);
        } else {
            return;
        }
        members.sort(order);
        if ((int) distance <= (int) best) {
            follow(new Lead(whole, Solving.ROUNDS), order.compare(member, members.get(0)) <= 0);
        }
    }

    /** Mostly one of the nearest. Null when no driver has come near. */
    @Nullable
    Trial pick(Random random) {
        return members.isEmpty()
                ? null
                : members.get(Math.min(random.nextInt(members.size()), random.nextInt(members.size())))
                        .trial();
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

    void free(Freed latest) {
        freed = latest;
    }

    /** The latest driver whose relevant holes are known, once. */
    @Nullable
    Freed takeFreed() {
        Freed taken = freed;
        freed = null;
        return taken;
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
        solves++;
        return leads.removeFirst();
    }
}
