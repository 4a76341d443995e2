package dev.offshoot.core.seed;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.execution.TestRun;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ranks the passing tests by how near they come to each open goal. */
public final class Nearest {
    private static final int TESTS_A_GOAL = 8;
    private static final int TESTS_OF_ONE_CLASS = 3;
    private static final int MOST_CLASSES = 60;
    private static final double OF_A_MUTANT = 0.02;

    private final Map<Integer, List<TestRun>> byGoal = new LinkedHashMap<>();
    private final Weighted<String> classes = new Weighted<>();

    /** @param methods the product's methods, by the ids that the runs report */
    public Nearest(Baseline baseline, Goals open, List<MethodRef> methods, Program program) {
        Map<String, Integer> indexById =
                baseline.goals().all().stream().collect(Collectors.toMap(Goal::id, Goal::index));
        Map<String, Boolean> canHost = new HashMap<>();
        List<TestRun> usable = baseline.runs().stream()
                .filter(run -> run.passed() && !run.outsideTests())
                .filter(run -> canHost.computeIfAbsent(
                        run.className(),
                        name -> baseline.classes().frameworkOfHost(name).isPresent()))
                .sorted(Comparator.comparing(TestRun::className).thenComparing(TestRun::methodName))
                .toList();
        Map<String, double[]> kinship = new HashMap<>();
        for (Goal goal : open.all()) {
            int index = Objects.requireNonNull(indexById.get(goal.id()));
            double[] byClass = kinship.computeIfAbsent(
                    goal.method().owner(), owner -> kinship(owner, usable, baseline.classes(), methods, program));
            List<TestRun> ranked = IntStream.range(0, usable.size())
                    .filter(i -> byClass[i] > 0 || Float.isFinite(usable.get(i).distances()[index]))
                    .boxed()
                    .sorted(Comparator.<Integer>comparingDouble(
                                    i -> Math.floor(usable.get(i).distances()[index]))
                            .thenComparingDouble(i -> -byClass[i]))
                    .map(usable::get)
                    .toList();
            byGoal.put(goal.index(), varied(ranked, goal));
        }
        // Even a goal that no test is near needs a class to take its style from.
        usable.stream().findFirst().ifPresent(run -> classes.raise(run.className(), Double.MIN_NORMAL));
    }

    /** Best first. */
    public List<TestRun> testsFor(Goal goal) {
        return byGoal.getOrDefault(goal.index(), List.of());
    }

    /** The test classes worth parsing. */
    public List<String> classes() {
        return classes.items().stream()
                .sorted(Comparator.comparingDouble(name -> -classes.weightOf(name)))
                .limit(MOST_CLASSES)
                .toList();
    }

    /** The best few, not all from one class, and always some from the class named for the goal's. */
    private List<TestRun> varied(List<TestRun> ranked, Goal goal) {
        List<TestRun> chosen = new ArrayList<>();
        Set<String> methods = new HashSet<>();
        Map<String, Integer> counts = new HashMap<>();
        for (TestRun run : ranked) {
            boolean home = Host.isNamedFor(run.className(), goal.method().owner());
            if ((home || chosen.size() < TESTS_A_GOAL)
                    && methods.add(run.className() + "#" + run.methodName())
                    && counts.merge(run.className(), 1, Integer::sum) <= TESTS_OF_ONE_CLASS * (home ? 2 : 1)) {
                chosen.add(run);
                classes.raise(
                        run.className(),
                        classes.weightOf(run.className())
                                + (home ? 100 : 1.0 / chosen.size()) * (goal.isMutant() ? OF_A_MUTANT : 1));
            }
        }
        return chosen;
    }

    /** For each run, how much it has to do with a class or, failing that, with its siblings; 0 for nothing. */
    private static double[] kinship(
            String owner, List<TestRun> runs, TestClasses tests, List<MethodRef> methods, Program program) {
        String topLevel = ClassNames.topLevel(owner);
        Set<String> siblings = program.siblingsOf(topLevel);
        var own = new BitSet();
        IntStream.range(0, methods.size())
                .filter(id -> ClassNames.topLevel(methods.get(id).owner()).equals(topLevel))
                .forEach(own::set);
        Map<String, Double> byTestClass = new HashMap<>();
        return runs.stream()
                .mapToDouble(run -> {
                    double ofClass = byTestClass.computeIfAbsent(
                            run.className(),
                            name -> (Host.isNamedFor(name, owner) ? 8 : 0)
                                    + (tests.mentions(name, topLevel) ? 2.0 : 0)
                                    + (siblings.stream().anyMatch(sibling -> Host.isNamedFor(name, sibling))
                                            ? 0.5
                                            : 0));
                    if (ofClass == 0 && !run.enteredMethods().intersects(own)) {
                        return 0;
                    }
                    // Of two tests that are equally near, the one that runs less code is the plainer seed.
                    return ofClass
                            + (run.enteredMethods().intersects(own) ? 4 : 0)
                            + 0.4 / (1 + run.enteredMethods().cardinality());
                })
                .toArray();
    }
}
