package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.model.Miss;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs new tests before, among and after the existing tests of their classes, and then each one alone. */
final class Orders {
    private static final int MOST_TRACED = 3;

    private final List<PlanStep> tests;
    private final Neighbours neighbours;
    private final List<String> options;
    private final Jvm patched;
    private final Jvm unpatched;
    private final Map<String, Miss> rejected = new LinkedHashMap<>();
    private final Map<String, Miss> culprits = new LinkedHashMap<>();
    private int traced;

    /** Takes a plan in a JVM that has run nothing else, and gives one result for each step. */
    interface Jvm {
        List<Result> run(List<PlanStep> plan);
    }

    /**
     * Runs nothing yet.
     *
     * @param options those of both JVMs, for the reasons given
     * @param unpatched has the test classes without the new tests
     */
    Orders(List<PlanStep> tests, Neighbours neighbours, List<String> options, Jvm patched, Jvm unpatched) {
        this.tests = tests;
        this.neighbours = neighbours;
        this.options = options;
        this.patched = patched;
        this.unpatched = unpatched;
    }

    /** Why each test that does not hold is rejected, by its id. */
    Map<String, Miss> run() {
        List<PlanStep> classes = wholeClasses();
        List<PlanStep> plan = new ArrayList<>(tests);
        if (!classes.isEmpty()) {
            plan.addAll(classes);
            plan.addAll(tests);
        }
        tests.forEach(test -> plan.add(test.as(Mode.ALONE)));
        List<Result> results = patched.run(plan);
        Map<PlanStep, Result> troubled = new LinkedHashMap<>();
        List<PlanStep> failedAlone = new ArrayList<>();
        for (int i = 0; i < plan.size(); i++) {
            PlanStep step = plan.get(i);
            Result result = results.get(i);
            if (step.mode() == Mode.EXISTING) {
                tests.stream()
                        .filter(test -> result.details().contains(test.name()))
                        .forEach(test -> reject(test, Rejections.outOfOrder("with its class", options, "it failed")));
                if (result.isAgainstIt() || !victimsIn(step, result).isEmpty()) {
                    troubled.put(step, result);
                }
            } else if (step.mode() == Mode.ALONE && result.isAgainstIt()) {
                failedAlone.add(step);
            } else {
                judge(step, result, "beside other tests");
            }
        }
        if (!troubled.isEmpty()) {
            List<Result> without = unpatched.run(classes);
            troubled.forEach((whole, result) -> explain(whole, result, without.get(classes.indexOf(whole))));
        }
        rejected.putAll(culprits);
        failedAlone.forEach(this::confirm);
        return rejected;
    }

    /** The tests that {@link #run} found to break an existing one. The other rejected ones may be their fault too. */
    Map<String, Miss> culprits() {
        return culprits;
    }

    private List<PlanStep> wholeClasses() {
        Set<String> quick =
                neighbours.quickest(tests.stream().map(PlanStep::className).toList());
        return tests.stream()
                .filter(test -> quick.contains(test.className()))
                .map(test -> new PlanStep(Mode.EXISTING, "", test.framework(), test.className(), ""))
                .distinct()
                .toList();
    }

    private void judge(PlanStep test, Result result, String how) {
        switch (result.ending()) {
            case PASSED -> {}
            case OUT_OF_TIME -> reject(test, Rejections.OUT_OF_TIME);
            case NO_JVM -> reject(test, Rejections.inFreshJvm(result.message()));
            case FAILED, UNLINKED, GUARD_TRIPPED -> reject(test, Rejections.outOfOrder(how, options, result.message()));
        }
    }

    /** Some libraries cannot bear a second class loader, so a JVM of its own has the last word. */
    private void confirm(PlanStep test) {
        if (!rejected.containsKey(test.id())) {
            judge(test, patched.run(List.of(test.as(Mode.ONCE))).get(0), "alone");
        }
    }

    /** The existing tests of a class that failed, and were not known to. */
    private List<PlanStep> victimsIn(PlanStep whole, Result result) {
        return result.details().stream()
                .filter(name -> !neighbours.failing().contains(name))
                .filter(name -> tests.stream().noneMatch(test -> test.name().equals(name)))
                .map(name -> name.split("#", 2))
                .filter(parts -> parts.length == 2)
                .filter(parts -> ClassNames.topLevel(parts[0]).equals(ClassNames.topLevel(whole.className())))
                .map(parts -> new PlanStep(Mode.EXISTING, "", whole.framework(), parts[0], parts[1]))
                .toList();
    }

    /** Trouble that the class does not have without new tests, and that is traced to none, costs it all of them. */
    private void explain(PlanStep whole, Result with, Result without) {
        if (with.isAgainstIt() && !without.isAgainstIt()) {
            rejectAllIn(whole, Rejections.amongSuspects(whole.className() + " hangs or crashes the JVM"));
        }
        for (PlanStep victim : victimsIn(whole, with)) {
            if (!without.details().contains(victim.name()) && !(traced++ < MOST_TRACED && trace(victim))) {
                rejectAllIn(whole, Rejections.amongSuspects(victim.name() + " fails"));
            }
        }
    }

    /** Runs an existing test after each new one. True if some of them break it, and it passes after all the others. */
    private boolean trace(PlanStep victim) {
        int known = culprits.size();
        while (true) {
            // One that cannot pass twice by itself points at nobody.
            List<PlanStep> plan = new ArrayList<>(List.of(victim, victim));
            tests.stream()
                    .filter(test -> !culprits.containsKey(test.id()))
                    .forEach(test -> plan.addAll(List.of(test, victim)));
            List<Result> results = patched.run(plan);
            OptionalInt failure = IntStream.range(0, plan.size())
                    .filter(i -> plan.get(i).equals(victim))
                    .filter(i -> !results.get(i).passed()
                            || !results.get(i).details().isEmpty())
                    .findFirst();
            if (failure.isEmpty()) {
                return culprits.size() > known;
            }
            int first = failure.getAsInt();
            boolean ran = results.get(first).passed() || results.get(first).isAgainstIt();
            if (first < 2 || !ran) {
                return false;
            }
            culprits.put(plan.get(first - 1).id(), Rejections.breaks(victim.name()));
        }
    }

    private void rejectAllIn(PlanStep whole, Miss miss) {
        tests.stream()
                .filter(test -> test.className().equals(whole.className()))
                .forEach(test -> reject(test, miss));
    }

    private void reject(PlanStep test, Miss miss) {
        rejected.putIfAbsent(test.id(), miss);
    }
}
