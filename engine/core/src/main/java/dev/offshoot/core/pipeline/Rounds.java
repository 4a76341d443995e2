package dev.offshoot.core.pipeline;

import dev.offshoot.model.Report;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Spends a long budget in rounds, each of which goes on from the last, so that a run which is killed loses only one. */
final class Rounds {
    static final Duration USUAL = Duration.ofMinutes(10);

    /** Searches for so long, and saves what there is then. */
    interface Round {
        Delivery run(Duration time, Optional<Report> earlier) throws IOException;
    }

    private Rounds() {}

    /** Ends early after a round that adds nothing. One that was too short for the existing tests doubles the length. */
    static Delivery spend(Duration budget, Duration longest, Optional<Report> start, Round round) throws IOException {
        Duration left = budget;
        Duration limit = longest;
        Optional<Report> earlier = start;
        while (true) {
            Duration time = left.compareTo(limit) <= 0
                    ? left
                    : left.dividedBy(left.minusNanos(1).dividedBy(limit) + 1);
            Delivery delivery = round.run(time, earlier);
            Report report = delivery.report();
            boolean starved = report.goals().stream().anyMatch(goal -> Misses.TESTS_NOT_RUN.equals(goal.miss()));
            left = left.minus(time);
            if (left.isZero()
                    || (!starved
                            && report.tests().size()
                                    <= earlier.map(last -> last.tests().size()).orElse(0))) {
                return delivery;
            }
            limit = starved ? limit.multipliedBy(2) : limit;
            earlier = Optional.of(report);
        }
    }
}
