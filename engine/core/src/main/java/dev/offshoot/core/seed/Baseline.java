package dev.offshoot.core.seed;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.execution.TestRun;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import java.time.Duration;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What one module's existing tests do with the changed code.
 *
 * @param goals what the runs' goal indexes refer to
 * @param notRun the test classes that the budget left out
 */
public record Baseline(TestClasses classes, Goals goals, List<TestRun> runs, List<String> notRun, BitSet survivors) {

    /** Runs these test classes in order, and then against the mutants. */
    public static Baseline measure(
            TestClasses classes,
            List<String> order,
            Goals goals,
            Worker worker,
            Deadline deadline,
            Supplier<Deadline> screening) {
        List<TestRun> runs = worker.runTests(order, deadline);
        Set<String> ran =
                runs.stream().map(run -> ClassNames.topLevel(run.className())).collect(Collectors.toSet());
        return new Baseline(
                classes,
                goals,
                runs,
                deadline.expired()
                        ? order.stream().filter(name -> !ran.contains(name)).toList()
                        : List.of(),
                Survivors.among(goals, runs, worker, screening.get()));
    }

    public BitSet covered() {
        var covered = new BitSet();
        runs.forEach(run -> covered.or(run.covered()));
        covered.andNot(survivors);
        return covered;
    }

    /** Whether the budget left out a goal's own test class. A new test for it would then mostly repeat an old one. */
    public boolean skippedTestsOf(Goal goal) {
        Predicate<String> own = name -> Host.isNamedFor(name, goal.method().owner());
        return notRun.stream().anyMatch(own)
                && runs.stream().map(TestRun::className).noneMatch(own);
    }

    /** Whether any test gets onto the approach of a goal other than these. */
    public boolean comesNear(BitSet except) {
        return runs.stream()
                .anyMatch(run -> IntStream.range(0, run.distances().length)
                        .anyMatch(goal -> !except.get(goal) && Float.isFinite(run.distances()[goal])));
    }

    /** The longest that a Spring context took to start; each new JVM needs that again. */
    public Duration contextStart() {
        return runs.stream()
                .filter(run -> run.outsideTests() && run.passed() && classes.startsASpringContext(run.className()))
                .map(TestRun::time)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** As {@code Class#method}. */
    public List<String> cutShort() {
        return runs.stream()
                .filter(TestRun::cutShort)
                .map(run -> run.className() + "#" + run.methodName())
                .distinct()
                .toList();
    }

    /** As {@code Class#method}, or as the class alone where it failed outside its tests. */
    public Set<String> failures() {
        return runs.stream()
                .filter(run -> !run.passed())
                .map(run -> run.outsideTests() ? run.className() : run.className() + "#" + run.methodName())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
