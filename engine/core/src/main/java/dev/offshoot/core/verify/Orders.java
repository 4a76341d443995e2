package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.model.Miss;
import dev.offshoot.worker.verify.VerifierMain.Luck;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs new tests before, among and after the existing tests of their classes, and then each one alone. */
final class Orders {
    private static final int MOST_VICTIMS = 3;

    private final Suite suite;
    private final Neighbours neighbours;
    private final Deadline deadline;
    private final List<String> options;
    private final FreshJvm jvm;
    private final Map<String, Miss> rejected = new LinkedHashMap<>();
    private final Map<String, Miss> culprits = new LinkedHashMap<>();
    private final Set<String> unfinished = new HashSet<>();
    private final Map<String, Step> victims = new LinkedHashMap<>();
    private final Set<String> needOneLoader = new HashSet<>();

    Orders(Suite suite, Neighbours neighbours, Deadline deadline) {
        this.suite = suite;
        this.neighbours = neighbours;
        this.deadline = deadline;
        options = suite.options(Elsewhere.EAST);
        jvm = suite.jvm(options, Luck.USUAL);
    }

    Verifier.Steadiness run() {
        List<Step> tests = suite.steps(Mode.ONCE);
        Set<String> quick =
                neighbours.quickest(tests.stream().map(Step::className).toList());
        List<Step> plan = new ArrayList<>();
        if (!quick.isEmpty()) {
            plan.addAll(tests);
            tests.stream()
                    .filter(test -> quick.contains(test.className()))
                    .map(test -> new Step(Mode.EXISTING, "", test.framework(), test.className(), ""))
                    .distinct()
                    .forEach(plan::add);
            plan.addAll(tests);
        }
        plan.addAll(suite.steps(Mode.ALONE));
        List<Result> results = jvm.run(plan, deadline);
        for (int i = 0; i < plan.size(); i++) {
            Step step = plan.get(i);
            Result result = results.get(i);
            if (step.mode() == Mode.EXISTING) {
                result.details().forEach(failed -> failedInClass(failed, step, tests));
            } else if (result.isAgainstIt() && step.mode() == Mode.ALONE) {
                confirm(step);
            } else if (result.isAgainstIt()) {
                rejected.putIfAbsent(step.id(), Misses.outOfOrder("beside other tests", options, result.message()));
            } else if (!result.passed()) {
                unfinished.add(step.id());
            }
        }
        victims.values().stream().limit(MOST_VICTIMS).forEach(victim -> blameFor(victim, tests));
        rejected.putAll(culprits);
        unfinished.removeAll(rejected.keySet());
        return new Verifier.Steadiness(rejected, unfinished);
    }

    /** The tests that {@link #run} found to break an existing one. They may have broken the other rejected ones too. */
    Map<String, Miss> culprits() {
        return culprits;
    }

    private void failedInClass(String name, Step whole, List<Step> tests) {
        List<Step> own = tests.stream().filter(test -> test.name().equals(name)).toList();
        own.forEach(test -> rejected.putIfAbsent(test.id(), Misses.outOfOrder("with its class", options, "it failed")));
        String className = name.substring(0, name.indexOf('#'));
        if (own.isEmpty()
                && !neighbours.failing().contains(name)
                && ClassNames.topLevel(className).equals(ClassNames.topLevel(whole.className()))) {
            victims.put(
                    name,
                    new Step(Mode.EXISTING, "", whole.framework(), className, name.substring(className.length() + 1)));
        }
    }

    /** Some libraries cannot bear a second class loader, so a JVM of its own has the last word. */
    private void confirm(Step step) {
        if (rejected.containsKey(step.id()) || needOneLoader.contains(step.className())) {
            return;
        }
        Result result = jvm.run(List.of(step.as(Mode.ONCE)), deadline).get(0);
        if (result.passed()) {
            needOneLoader.add(step.className());
        } else {
            rejected.put(
                    step.id(),
                    result.isAgainstIt() ? Misses.outOfOrder("alone", options, result.message()) : Misses.OUT_OF_TIME);
        }
    }

    /** Runs an existing test after each new one, until it fails. One that cannot pass twice by itself shows nothing. */
    private void blameFor(Step victim, List<Step> tests) {
        while (true) {
            List<Step> plan = new ArrayList<>(List.of(victim, victim));
            tests.stream()
                    .filter(test -> !culprits.containsKey(test.id()))
                    .forEach(test -> plan.addAll(List.of(test, victim)));
            List<Result> results = jvm.run(plan, deadline);
            int first = 0;
            while (first < plan.size() && results.get(first).details().isEmpty()) {
                first++;
            }
            if (first < 2 || first == plan.size()) {
                return;
            }
            culprits.put(plan.get(first - 1).id(), Misses.breaks(victim.name()));
        }
    }
}
