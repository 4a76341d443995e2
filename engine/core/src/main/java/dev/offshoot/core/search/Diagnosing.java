package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.refine.Refiner;
import dev.offshoot.core.seed.Seeds;
import dev.offshoot.core.template.Trial;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Edits a driver that came near, a seed, or nothing at all, as the diagnosis of its miss says. */
record Diagnosing(Seeds seeds, Diagnoser diagnoser, Refiner refiner, Random random) implements Breeder {

    @Override
    public List<Driver> seedsFor(Goal goal) {
        return seeds.nearest(goal);
    }

    @Override
    public Optional<Driver> next(Pursuit pursuit) {
        Goal goal = pursuit.goal();
        double roll = random.nextDouble();
        boolean entered = Diagnoser.entered(goal, pursuit.best());
        Trial stumble = pursuit.stumble();
        if (!entered && stumble != null && random.nextDouble() < 0.15) {
            return refiner.refine(stumble.driver(), diagnoser.diagnose(goal, stumble.outcome()));
        }
        Trial parent = roll < (entered ? 0.75 : 0.35) ? pursuit.population().pick(random) : null;
        if (parent == null && roll < (entered ? 0.9 : 0.75)) {
            parent = Weighted.any(pursuit.seeds(), random);
        }
        if (parent == null) {
            return seeds.hosts()
                    .homeOf(goal.method().owner())
                    .flatMap(home -> refiner.refine(Driver.empty(home), diagnoser.diagnose(goal, null)));
        }
        // A driver that stops in a caller may get past the caller's condition, or call the method more directly.
        boolean direct = !Diagnoser.entered(goal, parent.outcome().distances()[goal.index()]) && random.nextBoolean();
        return refiner.refine(parent.driver(), diagnoser.diagnose(goal, direct ? null : parent.outcome()));
    }
}
