package dev.offshoot.core.shrink;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.template.Duel;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes finds as cheap as they can be while they keep their goals. All finds take each step together, in one batch. */
public final class Shrinker {
    private static final int STRUCTURE_ROUNDS = 8;
    private static final int VALUE_ROUNDS = 10;

    private final Lab lab;
    private final Plainer plainer;

    /** One find on its way down. */
    public static final class Work {
        private final Predicate<Trial> keeps;
        private final BitSet kills;
        private final Function<Driver, Optional<Host>> home;
        private Driver driver;
        private boolean holds = true;

        /**
         * @param keeps what every smaller driver must do
         * @param kills the mutants that must go on changing its result
         * @param home where the test belongs, if it turns out to need nothing of the class that it is in
         */
        public Work(Driver driver, Predicate<Trial> keeps, BitSet kills, Function<Driver, Optional<Host>> home) {
            this.driver = driver;
            this.keeps = keeps;
            this.kills = kills;
            this.home = home;
        }

        /** Empty if the find did not repeat. */
        public Optional<Driver> result() {
            return holds ? Optional.of(driver) : Optional.empty();
        }
    }

    public Shrinker(Lab lab, Supply supply) {
        this.lab = lab;
        this.plainer = new Plainer(supply);
    }

    public void shrink(List<Work> all, Deadline deadline) {
        dropStatements(all, deadline);
        List<Work> holding = all.stream().filter(work -> work.holds).toList();
        // The right class and plain values matter more than the last statement saved.
        repeat(
                holding,
                STRUCTURE_ROUNDS,
                this::smaller,
                deadline.keepingBack(deadline.remaining().dividedBy(3)));
        repeat(moveHome(holding, deadline), 2, this::smaller, deadline);
        repeat(
                repeat(holding, VALUE_ROUNDS, Simplifications::of, deadline),
                STRUCTURE_ROUNDS / 2,
                this::smaller,
                deadline);
        // The last cuts may have freed a test of its class.
        moveHome(holding, deadline);
    }

    private List<Driver> smaller(Driver driver) {
        return Stream.of(Reductions.ofStatements(driver).values(), Reductions.ofExpressions(driver), plainer.of(driver))
                .flatMap(Collection::stream)
                .toList();
    }

    /** Tries each statement's loss alone, then all the harmless ones together. */
    private void dropStatements(List<Work> all, Deadline deadline) {
        Map<Work, Map<Integer, Driver>> singles = new HashMap<>();
        Map<Work, List<Driver>> passed =
                attempt(deadline, all, work -> List.of(work.driver, Reductions.slice(work.driver)));
        // With no time left to tell, a find is taken on trust: choosing its assertion runs it again.
        all.forEach(work ->
                work.holds = adopt(work, passed.getOrDefault(work, List.of()), Double.MAX_VALUE) || deadline.expired());
        List<Work> holding = all.stream().filter(work -> work.holds).toList();
        holding.forEach(work -> singles.put(work, Reductions.ofStatements(work.driver)));
        Map<Work, List<Driver>> harmless = attempt(
                deadline,
                holding,
                work -> List.copyOf(singles.getOrDefault(work, Map.of()).values()));
        Map<Work, List<Driver>> together = attempt(
                deadline,
                holding,
                work -> List.of(Reductions.without(
                        work.driver,
                        singles.getOrDefault(work, Map.of()).entrySet().stream()
                                .filter(entry ->
                                        harmless.getOrDefault(work, List.of()).contains(entry.getValue()))
                                .map(Map.Entry::getKey)
                                .toList())));
        for (Work work : holding) {
            adopt(work, harmless.getOrDefault(work, List.of()), Cost.of(work.driver));
            adopt(work, together.getOrDefault(work, List.of()), Cost.of(work.driver));
        }
    }

    /** Returns those that got cheaper. */
    private List<Work> repeat(List<Work> all, int rounds, Function<Driver, List<Driver>> options, Deadline deadline) {
        List<Work> moving = all;
        List<Work> improved = List.of();
        for (int round = 0; round < rounds && !moving.isEmpty() && !deadline.expired(); round++) {
            Map<Work, List<Driver>> passed = attempt(deadline, moving, work -> {
                double cost = Cost.of(work.driver);
                return options.apply(work.driver).stream()
                        .filter(option -> Cost.of(option) < cost)
                        .toList();
            });
            moving = moving.stream()
                    .filter(work -> adopt(work, passed.getOrDefault(work, List.of()), Cost.of(work.driver)))
                    .toList();
            improved = round == 0 ? moving : improved;
        }
        return improved;
    }

    /** A test that kept next to nothing of its seed is no clone, and belongs with the other tests of its class. */
    private List<Work> moveHome(List<Work> all, Deadline deadline) {
        Map<Work, List<Driver>> passed = attempt(
                deadline,
                all,
                work -> work
                        .home
                        .apply(work.driver)
                        .filter(home -> home != work.driver.host() && !Relocation.isStillAClone(work.driver))
                        .flatMap(home -> Relocation.to(home, plainer.withoutFields(work.driver, home)))
                        .stream()
                        .toList());
        return all.stream()
                .filter(work -> adopt(work, passed.getOrDefault(work, List.of()), Double.MAX_VALUE))
                .toList();
    }

    private static boolean adopt(Work work, List<Driver> options, double toBeat) {
        Optional<Driver> best =
                options.stream().min(Comparator.comparingDouble(Cost::of)).filter(option -> Cost.of(option) < toBeat);
        best.ifPresent(option -> work.driver = option);
        return best.isPresent();
    }

    private Map<Work, List<Driver>> attempt(Deadline deadline, List<Work> all, Function<Work, List<Driver>> options) {
        IdentityHashMap<Work, List<Trial>> trials = lab.runEach(all, options, deadline);
        trials.replaceAll((work, ofWork) -> ofWork.stream()
                .filter(trial -> work.keeps.test(trial) && trial.covers(work.kills))
                .toList());
        var results = lab.runAgainstEach(
                all,
                work -> trials.getOrDefault(work, List.of()).stream().flatMap(trial -> Duel.all(trial, work.kills)),
                deadline);
        Map<Work, List<Driver>> passed = new HashMap<>();
        trials.forEach((work, ofWork) -> {
            IdentityHashMap<Trial, Integer> kills = new IdentityHashMap<>();
            results.getOrDefault(work, List.of()).stream()
                    .filter(Duel.Result::differs)
                    .forEach(result -> kills.merge(result.duel().trial(), 1, Integer::sum));
            passed.put(
                    work,
                    ofWork.stream()
                            .filter(trial -> kills.getOrDefault(trial, 0) == work.kills.cardinality())
                            .map(Trial::driver)
                            .toList());
        });
        return passed;
    }
}
