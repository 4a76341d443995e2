package dev.offshoot.core.pipeline;

import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.diagnosis.Diagnoser;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.goal.MethodNames;
import dev.offshoot.core.search.Finds;
import dev.offshoot.core.search.Pursuits;
import dev.offshoot.core.source.Imports;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import java.util.List;
import java.util.Optional;

/** Says why the search left a goal, in words that a person can act on. */
record Misses(Program program, Goals goals, Pursuits pursuits, Diagnoser diagnoser) {

    static final Miss OUT_OF_BUDGET =
            new Miss(Miss.Reason.OUT_OF_BUDGET, "The budget ended before it was tried; raise the time budget.");

    static final Miss TESTS_NOT_RUN = new Miss(
            Miss.Reason.OUT_OF_BUDGET,
            "Its class's own tests did not run in time, and may cover it; raise the time budget.");

    static final Miss TOO_LARGE = new Miss(
            Miss.Reason.METHOD_NOT_REACHED,
            "Its method is too large to hold probes, so a test may cover it unseen; split the method.");

    static final Miss SILENCED =
            new Miss(Miss.Reason.SILENCED, "A reviewer silenced it; take it off the silenced goals to get a test.");

    /** A report gives no reason for a mutant. */
    static final Miss LIVES = new Miss(Miss.Reason.CONDITION_NOT_MET, "No input was found that kills it.");

    static Miss untested(Goal goal) {
        return new Miss(
                Miss.Reason.NO_ENTRY_POINT,
                "No module with a test framework can see " + nameOf(goal)
                        + "; add JUnit or TestNG to its module's test dependencies.");
    }

    Miss of(Goal goal) {
        Finds finds = pursuits.finds();
        float distance = pursuits.distance(goal);
        if (finds.reached(goal.index())) {
            return new Miss(
                    Miss.Reason.NOTHING_TO_ASSERT,
                    "It was reached, but no result or accessor shows a stable effect; expose one, or raise the time budget.");
        }
        Optional<Thrown> accident = finds.accidents().after(goal.index());
        if (accident.isPresent()) {
            return new Miss(
                    Miss.Reason.NOTHING_TO_ASSERT,
                    "Each input that reached it then failed with "
                            + Imports.simpleName(accident.get().types().get(0))
                            + (accident.get().line() > 0
                                    ? " at line " + accident.get().line()
                                    : "")
                            + ", which a test should not pin; check whether that is a bug.");
        }
        if (finds.guarded(goal.index()) || liesPastAGuardedBranch(goal)) {
            return new Miss(
                    Miss.Reason.GUARD_TRIPPED,
                    "Only inputs that exit, write files, connect, change global state or run away reach it; test it by hand.");
        }
        if (goal.inStaticInitialiser()) {
            return new Miss(
                    Miss.Reason.NO_ENTRY_POINT,
                    "It runs once, when its class is loaded; move it to a method that a test can call.");
        }
        if (Float.isFinite(distance)) {
            return turnedAway(goal, distance);
        }
        if (!diagnoser.hasEntry(goal)) {
            return new Miss(
                    Miss.Reason.NO_ENTRY_POINT,
                    "Nothing that a test may call leads to " + nameOf(goal) + "; it may be dead code.");
        }
        return pursuits.wasTried(goal)
                ? notReached(goal, "no object or argument could be made that gets there")
                : OUT_OF_BUDGET;
    }

    /** A guard stops a run before JaCoCo credits the line that tripped it. */
    private boolean liesPastAGuardedBranch(Goal goal) {
        Finds finds = pursuits.finds();
        return goals.all().stream()
                .filter(other -> other.kind() == GoalResult.Kind.BRANCH
                        && finds.guarded(other.index())
                        && !finds.has(other.index()))
                .anyMatch(branch -> goal.approach().contains(branch.approach().get(0)));
    }

    private Miss turnedAway(Goal goal, float distance) {
        Optional<Site> site = goal.approach().get(Diagnoser.levelOf(goal, distance)).edges().stream()
                .map(Edge::site)
                .findFirst();
        if (!Diagnoser.entered(goal, distance)) {
            return notReached(
                    goal,
                    site.map(at -> "calls turn away at line " + program.lineOf(at) + " of "
                                    + MethodNames.readable(at.method()))
                            .orElse("its callers fail before they get there"));
        }
        String advice = pursuits.wasGivenUp(goal)
                ? "; if one exists, add a test with it."
                : pursuits.driedUp()
                        ? "; if one exists, raise the time budget or add a test with it."
                        : " before the budget ended; raise the time budget.";
        List<String> caught = diagnoser.cluesFor(goal, 0).caught();
        if (!caught.isEmpty()) {
            return new Miss(
                    Miss.Reason.CONDITION_NOT_MET,
                    "No input or stub was found that makes its try block throw "
                            + Imports.simpleName(caught.get(0).replace('/', '.')) + advice);
        }
        return new Miss(
                Miss.Reason.CONDITION_NOT_MET,
                site.map(at -> "No input was found that turns the condition on line " + program.lineOf(at)
                                        + " this way")
                                .orElse("No input was found that gets this far in " + nameOf(goal))
                        + advice);
    }

    private static Miss notReached(Goal goal, String why) {
        return new Miss(
                Miss.Reason.METHOD_NOT_REACHED,
                nameOf(goal) + " was never entered: " + why + "; add one test that calls it, as a seed.");
    }

    private static String nameOf(Goal goal) {
        return MethodNames.readable(goal.method());
    }
}
