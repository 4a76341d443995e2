package dev.offshoot.core.seed;

import dev.offshoot.core.driver.Host;
import dev.offshoot.core.execution.TestRun;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Finds the mutants that the existing tests let live. Only a test in which a mutant would have done otherwise is run
 * against it, in rounds of more and more tests, since most mutants die at the first.
 */
final class Survivors {
    /** How many tests a mutant has met at the end of each round. */
    private static final List<Integer> ROUNDS = List.of(2, 10, 40, 120);

    /** A mutant that the time allows fewer rounds is taken for dead: a needless test costs more than a missing one. */
    private static final int FEWEST_ROUNDS = 2;

    private static final Duration SLOW = Duration.ofMillis(500);

    private static final Duration QUICK = Duration.ofMillis(30);
    private static final int MANY_ROWS = 39;

    private Survivors() {}

    static BitSet among(Goals goals, List<TestRun> runs, Worker worker, Deadline deadline) {
        Map<String, Duration> times =
                runs.stream().collect(Collectors.toMap(Survivors::nameOf, Survivors::timeOf, Duration::plus));
        Set<String> unfit = runs.stream()
                .filter(run -> !run.passed() || run.cutShort() || run.outsideTests())
                .map(Survivors::nameOf)
                .collect(Collectors.toSet());
        Map<Integer, List<String>> alive = new TreeMap<>();
        for (Goal goal : goals.all().stream().filter(Goal::isMutant).toList()) {
            List<TestRun> tests = testsAgainst(goal, runs, unfit);
            // With no clock to save, the same tests must run each time.
            List<TestRun> quick = tests.stream()
                    .filter(test -> deadline.isNever()
                            || times.getOrDefault(nameOf(test), SLOW).compareTo(SLOW) < 0)
                    .sorted(Comparator.comparing(test -> !deadline.isNever()
                            && times.getOrDefault(nameOf(test), SLOW).compareTo(QUICK) > 0))
                    .toList();
            if (tests.isEmpty() || !quick.isEmpty()) {
                alive.put(goal.index(), quick.stream().map(Survivors::nameOf).toList());
            }
        }
        for (int round = 0; round < ROUNDS.size(); round++) {
            int from = round == 0 ? 0 : ROUNDS.get(round - 1);
            int to = ROUNDS.get(round);
            Map<Integer, List<String>> plan = new TreeMap<>();
            alive.forEach((mutant, tests) -> {
                if (tests.size() > from) {
                    plan.put(mutant, tests.subList(from, Math.min(to, tests.size())));
                }
            });
            Map<Integer, Boolean> killed = worker.screen(plan, deadline);
            boolean needed = round < FEWEST_ROUNDS;
            plan.keySet().stream()
                    .filter(mutant -> killed.getOrDefault(mutant, needed))
                    .forEach(alive::remove);
        }
        var survivors = new BitSet();
        alive.keySet().forEach(survivors::set);
        return survivors;
    }

    /** Those that run least code come first, since they aim best; one of each class before a second of any. */
    private static List<TestRun> testsAgainst(Goal mutant, List<TestRun> runs, Set<String> unfit) {
        Set<String> seen = new HashSet<>(unfit);
        Map<String, Integer> counts = new HashMap<>();
        List<Map.Entry<TestRun, Integer>> ranked = new ArrayList<>();
        List<TestRun> infecting = runs.stream()
                .filter(run -> run.covered().get(mutant.index()))
                .sorted(Comparator.comparingInt(
                                (TestRun run) -> run.enteredMethods().cardinality())
                        .thenComparing(Survivors::nameOf))
                .toList();
        for (TestRun run : infecting) {
            if (seen.add(nameOf(run))) {
                int step = Host.isNamedFor(run.className(), mutant.method().owner()) ? 1 : 3;
                ranked.add(Map.entry(run, counts.merge(run.className(), step, Integer::sum)));
            }
        }
        return ranked.stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Of a test with very many rows, few are reported. */
    private static Duration timeOf(TestRun run) {
        return run.invocation() >= MANY_ROWS ? SLOW : run.time();
    }

    private static String nameOf(TestRun run) {
        return run.className() + "#" + run.methodName();
    }
}
