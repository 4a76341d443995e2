package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lifts and checks the seeds, the nearest of every goal first, and hands them to the goals. */
record Planting(Breeder breeder, Lab lab, Ids ids, Pursuits pursuits) {
    private static final int MOST_SEEDS = 120;
    private static final int MOST_SEEDS_OF_MUTANTS = 20;

    void plant(Allowance allowance) {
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
}
