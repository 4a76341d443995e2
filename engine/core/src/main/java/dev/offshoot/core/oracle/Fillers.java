package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the inputs that are there only because a call needs something: any plain value would reach the same goals. */
final class Fillers {
    private static final int MOST_HOLES = 16;

    private Fillers() {}

    /** The ids of such holes, for each case that has a best option. */
    static IdentityHashMap<Case, Set<Integer>> in(List<Case> cases, Lab lab, Deadline deadline) {
        Function<Case, Trial> original = one -> one.best().orElseThrow().trial();
        IdentityHashMap<Driver, Integer> changedHole = new IdentityHashMap<>();
        var trials = lab.runEach(
                cases,
                one -> {
                    Driver driver = original.apply(one).driver();
                    List<Driver> others = new ArrayList<>();
                    for (Hole hole : driver.holes().stream().limit(MOST_HOLES).toList()) {
                        Driver other = Twist.neutral(driver, hole);
                        changedHole.put(other, hole.id());
                        others.add(other);
                    }
                    return others;
                },
                deadline);
        IdentityHashMap<Case, Set<Integer>> fillers = new IdentityHashMap<>();
        trials.forEach((one, others) -> {
            var reached = (BitSet) one.targets.clone();
            reached.and(original.apply(one).outcome().covered());
            fillers.put(
                    one,
                    others.stream()
                            .filter(other -> other.usable() && other.covers(reached))
                            .map(other -> Objects.requireNonNull(changedHole.get(other.driver())))
                            .collect(Collectors.toSet()));
        });
        return fillers;
    }
}
