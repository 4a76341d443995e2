package dev.offshoot.core.search;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.template.Trial;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Where the search stands on every goal. Each run is offered to all goals, whichever it was made for. */
public final class Pursuits {
    /** For a run that covered the goal in a way that no test may pin, such as by crashing after it. */
    private static final float ALL_BUT = 0.001f;

    private final List<Pursuit> pursuits;
    private final Finds finds;
    private final Challenges challenges;
    private final Consumer<Driver> onFirstFind;
    private final Random random;

    public Pursuits(Goals goals, Consumer<Driver> onFirstFind, Random random) {
        this.pursuits = goals.all().stream().map(Pursuit::new).toList();
        this.finds = new Finds(goals);
        this.challenges = new Challenges(goals, finds);
        this.onFirstFind = onFirstFind;
        this.random = random;
    }

    public Finds finds() {
        return finds;
    }

    /** The best distance that any run reached. */
    public float distance(Goal goal) {
        return pursuits.get(goal.index()).best();
    }

    public boolean wasTried(Goal goal) {
        return pursuits.stream()
                .anyMatch(pursuit ->
                        pursuit.tries() > 0 && pursuit.goal().method().equals(goal.method()));
    }

    /** Whether the search ran out of ideas for it, or for the goal that stood for it, rather than out of time. */
    public boolean wasGivenUp(Goal goal) {
        return open().stream()
                .anyMatch(pursuit -> !pursuit.goal().isMutant()
                        && pursuit.staleTries() >= Search.PATIENCE
                        && pursuit.goal().method().equals(goal.method()));
    }

    Challenges challenges() {
        return challenges;
    }

    Pursuit of(Goal goal) {
        return pursuits.get(goal.index());
    }

    List<Pursuit> open() {
        return pursuits.stream()
                .filter(pursuit -> !finds.has(pursuit.goal().index()))
                .toList();
    }

    float[] frontier() {
        float[] frontier = new float[pursuits.size()];
        open().forEach(pursuit -> frontier[pursuit.goal().index()] = pursuit.best());
        return frontier;
    }

    void absorb(Trial trial) {
        finds.offer(trial).forEach(first -> onFirstFind.accept(first.driver()));
        Outcome outcome = trial.outcome();
        if (!trial.usable() || outcome.lastStatement() < 0) {
            return;
        }
        challenges.offer(trial);
        var reached = new Trial(trial.driver().first(outcome.lastStatement() + 1), outcome);
        double cost = Cost.of(reached.driver());
        for (Pursuit pursuit : pursuits) {
            float distance = outcome.distances()[pursuit.goal().index()];
            if (Float.isFinite(distance) && !finds.has(pursuit.goal().index())) {
                pursuit.offer(reached, trial.driver(), Math.max(distance, ALL_BUT), cost, random);
            }
        }
    }
}
