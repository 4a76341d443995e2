package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds for each driver the one assertion that best shows what its covering call did. */
public final class Oracles {
    private static final int DEEPEST = 3;
    private static final int FOLLOWED = 3;
    private static final double CHANGED_BY_THE_CALL = 5;
    private static final double GOOD_ENOUGH = 7;
    private static final double A_FURTHER_GOAL = 0.3;

    private final Lab lab;
    private final Goals goals;
    private final Observers observers;
    private final Assertable assertable;

    /** @param volatileText what no expected value may hold, since it would differ on another machine or day */
    public Oracles(Lab lab, Goals goals, Flows flows, Ids ids, List<String> volatileText) {
        this.lab = lab;
        this.goals = goals;
        this.assertable = new Assertable(volatileText);
        this.observers = new Observers(flows, ids, assertable);
    }

    /** A driver, the goals that it must keep, and the best assertions so far. */
    public static final class Case {
        private final Driver driver;
        private final BitSet required;
        private final List<Option> options = new ArrayList<>();
        private List<Observation> next;

        public Case(Driver driver, BitSet required) {
            this.driver = driver;
            this.required = required;
            this.next = List.of(Observers.ofResult(driver).orElse(new Observation(driver, 0, null)));
        }

        /** Empty when nothing stable can be asserted. */
        public Optional<Draft> draft() {
            return options.stream()
                    .max(Comparator.comparingDouble(Option::score))
                    .map(best -> new Draft(
                            best.trial().driver(),
                            Map.of(best.trial().driver().size() - 1, best.check()),
                            driver.focusCall().stream().toList(),
                            best.trial().outcome().covered()));
        }

        private double bestScore() {
            return options.stream().mapToDouble(Option::score).max().orElse(Double.NEGATIVE_INFINITY);
        }
    }

    private record Runs(List<Trial> once, List<Trial> again, List<Trial> twisted) {}

    private record Option(Trial trial, Check check, double score) {}

    public void choose(List<Case> cases, Deadline deadline) {
        for (int depth = 0; depth <= DEEPEST; depth++) {
            List<Case> open = cases.stream().filter(one -> !one.next.isEmpty()).toList();
            Function<Case, List<Driver>> drivers = one -> one.next.stream()
                    .flatMap(observation ->
                            Stream.concat(Stream.of(observation.driver()), Stream.ofNullable(observation.control())))
                    .toList();
            var once = lab.runEach(open, drivers, deadline);
            var again = lab.runEach(open, drivers, deadline);
            var twisted = lab.runEach(
                    depth == 0 ? List.of() : open,
                    (Case one) -> one.next.stream()
                            .flatMap(observation -> Twist.of(observation.driver(), one.driver).stream())
                            .toList(),
                    deadline);
            for (Case one : open) {
                judge(
                        one,
                        new Runs(
                                once.getOrDefault(one, List.of()),
                                again.getOrDefault(one, List.of()),
                                twisted.getOrDefault(one, List.of())),
                        depth == 0);
            }
        }
    }

    private void judge(Case one, Runs runs, boolean first) {
        Set<MethodRef> covering = one.required.stream()
                .mapToObj(goal -> goals.all().get(goal).method())
                .collect(Collectors.toCollection(HashSet::new));
        one.driver
                .focusCall()
                .ifPresent(call -> covering.add(
                        one.driver.host().types().referenceTo(call.member().element())));
        record Unwritable(Observation observation, Observed value) {}
        List<Unwritable> unwritable = new ArrayList<>();
        for (Observation observation : one.next) {
            Trial trial = trialOf(observation.driver(), runs.once());
            Trial repeat = trialOf(observation.driver(), runs.again());
            if (trial == null
                    || repeat == null
                    || !trial.covers(one.required)
                    || !(sameResult(trial, repeat) || hasVaryingWord(trial))) {
                continue;
            }
            Observed value = trial.outcome().observed();
            Thrown thrown = trial.outcome().thrown();
            if (first && thrown != null) {
                Driver throwing =
                        one.driver.set(one.driver.size() - 1, one.driver.focus().bare());
                one.options.add(
                        new Option(new Trial(throwing, trial.outcome()), new Check.Throws(thrown), GOOD_ENOUGH));
            } else if (trial.returned() && value != null) {
                if (assertable.test(value, observation.driver().focus().value(), one.driver.host())) {
                    one.options.add(
                            new Option(trial, new Check.Returns(value), score(observation, trial, value, runs, one)));
                } else {
                    unwritable.add(new Unwritable(observation, value));
                }
                if (first
                        && !(value instanceof Observed.Null)
                        && !isConstruction(one.driver.focus().value())) {
                    // The last resort, for an object that shows nothing of itself.
                    one.options.add(new Option(trial, new Check.Returns(new Observed.Other("")), -GOOD_ENOUGH));
                }
            }
        }
        List<Observation> next = new ArrayList<>();
        if (one.bestScore() < GOOD_ENOUGH) {
            unwritable.stream()
                    .sorted(Comparator.comparingDouble(
                            found -> -found.observation().appeal()))
                    .limit(FOLLOWED)
                    .forEach(found -> next.addAll(observers.inside(found.observation(), found.value(), covering)));
            if (first) {
                next.addAll(observers.ofState(one.driver, covering));
            }
        }
        one.next = next;
    }

    private static double score(Observation observation, Trial trial, Observed value, Runs runs, Case one) {
        Trial control = observation.control() == null ? null : trialOf(observation.control(), runs.once());
        double difference = 0;
        if (control != null) {
            // An argument that the call left alone says nothing of the call.
            boolean input = observation
                    .driver()
                    .focus()
                    .value()
                    .walk()
                    .noneMatch(part -> part instanceof Call call
                            && !one.driver.host().types().isJdk(call.member().element()));
            difference =
                    !sameResult(trial, control) ? CHANGED_BY_THE_CALL : input ? -GOOD_ENOUGH : -CHANGED_BY_THE_CALL / 2;
        }
        String code = Lab.codeOf(trial.driver());
        if (runs.twisted().stream()
                .anyMatch(other -> other.returned()
                        && !sameResult(trial, other)
                        && Lab.codeOf(other.driver()).equals(code))) {
            difference += CHANGED_BY_THE_CALL;
        }
        int furtherGoals = trial.outcome().covered().cardinality() - one.required.cardinality();
        return observation.appeal() + difference + Assertable.tells(value) + A_FURTHER_GOAL * Math.min(furtherGoals, 5);
    }

    @SuppressWarnings("ReferenceEquality") // A trial holds the very driver that was run.
    private static @Nullable Trial trialOf(Driver driver, List<Trial> trials) {
        return trials.stream()
                .filter(trial -> trial.driver() == driver
                        && trial.usable()
                        && !trial.outcome().unusedStub())
                .findFirst()
                .orElse(null);
    }

    /** Such a text cannot be asserted whole, but its start may. */
    private boolean hasVaryingWord(Trial trial) {
        return trial.outcome().observed() instanceof Observed.Scalar scalar
                && scalar.value() instanceof String text
                && assertable.stableLength(text) < text.length();
    }

    /** What {@code new} gives is never null, so asserting that could not fail. */
    private static boolean isConstruction(Expr expr) {
        return expr instanceof Call call && call.member().isConstructor();
    }

    private static boolean sameResult(Trial one, Trial other) {
        Function<Trial, Optional<List<String>>> thrown =
                trial -> Optional.ofNullable(trial.outcome().thrown()).map(Thrown::types);
        return Objects.equals(one.outcome().observed(), other.outcome().observed())
                && thrown.apply(one).equals(thrown.apply(other));
    }
}
