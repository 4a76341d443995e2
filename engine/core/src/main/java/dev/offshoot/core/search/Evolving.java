package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.refine.Crossover;
import dev.offshoot.core.refine.Refiner;
import dev.offshoot.core.seed.Hosts;
import dev.offshoot.core.template.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The genetic algorithm: one generation of a goal's population a turn. It knows how near a driver came, and not why it
 * missed.
 */
record Evolving(Hosts hosts, Diagnoser diagnoser, Refiner refiner, Crossover crossover, Nursery nursery, Random random)
        implements Algorithm {
    private static final double MUTATION = 0.4;
    private static final int FEWEST_PARENTS = 2;

    /** Goals are numbered in the order of the code, in which each comes after those that lead to it. */
    private static final Comparator<Pursuit> DEPTH_FIRST = Comparator.<Pursuit, String>comparing(
                    pursuit -> pursuit.goal().path())
            .thenComparingInt(pursuit -> pursuit.goal().line())
            .thenComparingInt(pursuit -> pursuit.goal().approach().size());

    @Override
    public List<Pursuit> agenda(List<Pursuit> active) {
        return active.stream().sorted(DEPTH_FIRST).toList();
    }

    @Override
    public void attempt(Turn turn) {
        List<Trial> parents = bestHalf(turn.pursuit());
        int pairs = parents.size() / 2;
        for (int i = 0; i < pairs; i++) {
            Trial one = parents.get(i);
            Trial other = parents.get(pairs + i);
            nursery.bear(turn, () -> child(turn.goal(), one, other));
            nursery.bear(turn, () -> child(turn.goal(), other, one));
        }
        if (pairs == 0 || !Diagnoser.entered(turn.goal(), turn.pursuit().best())) {
            nursery.bear(
                    turn,
                    () -> hosts.homeOf(turn.goal().method().owner())
                            .flatMap(home -> mutated(Driver.empty(home), turn.goal(), false)));
        }
    }

    /** Nearest first. Existing tests fill a population that is still small. */
    static List<Trial> bestHalf(Pursuit pursuit) {
        List<Trial> all = Stream.concat(pursuit.population().ranked().stream(), pursuit.seeds().stream())
                .limit(Population.SIZE)
                .toList();
        return all.subList(0, Math.min(all.size(), Math.max(FEWEST_PARENTS, (all.size() + 1) / 2)));
    }

    private Optional<Driver> child(Goal goal, Trial mother, Trial father) {
        Optional<Driver> crossed = crossover.of(mother.driver(), father.driver());
        boolean entered = Diagnoser.entered(goal, mother.outcome().distances()[goal.index()]);
        return crossed.isPresent() && entered && random.nextDouble() >= MUTATION
                ? crossed
                : mutated(crossed.orElse(mother.driver()), goal, entered);
    }

    private Optional<Driver> mutated(Driver driver, Goal goal, boolean entered) {
        Event event = entered ? Event.BRANCH_NOT_TAKEN : Event.METHOD_NOT_ENTERED;
        return refiner.refine(
                driver, new Diagnosis(goal, event, diagnoser.cluesFor(goal, 0).onlyTheWayThere()));
    }
}
