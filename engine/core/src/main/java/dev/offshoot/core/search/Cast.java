package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.refine.Crossover;
import dev.offshoot.core.refine.Neighbourhood;
import dev.offshoot.core.refine.Refiner;
import dev.offshoot.core.seed.Hosts;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The algorithms that a tuning asks for. The one-shot baseline edits no driver, and so has no use for some. */
record Cast(Breeder breeder, List<Player> players, @Nullable LocalSearch localSearch) {
    static Cast of(
            Tuning tuning, Search.Tools tools, Pursuits pursuits, Nursery nursery, Allowance allowance, Random random) {
        Diagnoser diagnoser = tools.diagnoser();
        Hosts hosts = tools.seeds().hosts();
        var refiner = new Refiner(tools.supply(), tools.seeds()::fixtureOf, random);
        boolean edits = tuning.strategy() == Strategy.REFINE;
        Breeder breeder = edits
                ? new Diagnosing(tools.seeds(), diagnoser, refiner, random)
                : new OneShot(hosts, diagnoser, tools.supply(), random);
        var crossover = new Crossover(tools.supply().ids(), random);
        List<Player> players = tuning.algorithms().stream()
                .sorted()
                .filter(technique -> edits || technique != Technique.GENETIC)
                .map(technique -> Player.of(
                        switch (technique) {
                            case CONCOLIC ->
                                new Solving(tools, pursuits, nursery, allowance, tuning.negations(), random);
                            case REFINE -> new Refining(breeder, nursery);
                            case GENETIC -> new Evolving(hosts, diagnoser, refiner, crossover, nursery, random);
                        }))
                .toList();
        var neighbours = new Neighbourhood(tools.supply(), random);
        var local = new LocalSearch(
                pursuits,
                nursery,
                (goal, trial) -> edits
                        ? neighbours.of(trial.driver(), () -> diagnoser.diagnose(goal, trial.outcome()))
                        : List.of(),
                random);
        return new Cast(breeder, players, tuning.localSearch() ? local : null);
    }

    /** What the algorithms have spent together. */
    double millis() {
        return players.stream().mapToDouble(player -> player.payoff().millis()).sum();
    }
}
