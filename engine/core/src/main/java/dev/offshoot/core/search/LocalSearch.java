package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.template.Trial;
import dev.offshoot.worker.wire.Climb;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * The memetic step: now and then, tries the neighbours of the best individual that has not had that yet. It comes more
 * often and goes on for longer while it lowers the suite's fitness.
 */
final class LocalSearch {
    private final Pursuits pursuits;
    private final Nursery nursery;
    private final BiFunction<Goal, Trial, List<Supplier<Optional<Driver>>>> neighbours;
    private final Random random;
    private final Payoff payoff = new Payoff(1);
    private final Pace pace = new Pace();

    /** @param neighbours the drivers that differ from one in an array's length, a call or an object */
    LocalSearch(
            Pursuits pursuits,
            Nursery nursery,
            BiFunction<Goal, Trial, List<Supplier<Optional<Driver>>>> neighbours,
            Random random) {
        this.pursuits = pursuits;
        this.nursery = nursery;
        this.neighbours = neighbours;
        this.random = random;
    }

    /** Called after each turn of an algorithm. */
    void perhaps(List<Pursuit> active) {
        if (random.nextDouble() < pace.rate()) {
            now(active);
        }
    }

    /** Tells whether there was an individual left to improve. Goals take turns, the nearest first. */
    boolean now(List<Pursuit> active) {
        List<Pursuit> ranked = active.stream()
                .sorted(Comparator.<Pursuit>comparingDouble(pursuit -> (1 + pursuit.spentInVainBy(payoff))
                                * (pursuit.goal().isMutant() ? 4 : 1))
                        .thenComparingDouble(Pursuit::best))
                .toList();
        for (Pursuit pursuit : ranked) {
            Optional<Trial> best = pursuit.population().takeUnsearched();
            if (best.isPresent()) {
                improve(new Turn(pursuit, payoff), best.get());
                return true;
            }
        }
        return false;
    }

    private void improve(Turn turn, Trial individual) {
        Driver driver = individual.driver();
        int runs = pace.runs();
        DoubleConsumer onResult = pace.begin();
        if (!driver.holes().isEmpty()) {
            BitSet goals = pursuits.ledBy(individual);
            goals.set(turn.goal().index());
            nursery.add(new Job(turn, driver, Job.allHolesOf(driver), goals, runs, Climb.SYSTEMATIC, onResult));
        }
        neighbours.apply(turn.goal(), individual).forEach(neighbour -> nursery.bear(turn, neighbour, onResult));
    }
}
