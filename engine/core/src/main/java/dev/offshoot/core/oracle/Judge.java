package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Rates what some observations showed, and says where to look next. */
record Judge(Goals goals, Accessors accessors, MockObservers mocks, Assertable assertable) {
    static final double GOOD_ENOUGH = 7;

    private static final double CHANGED_BY_THE_CALL = 5;
    private static final double LAST_RESORT = -14;
    /** Below any accessor, and above a check for null with the one mutant that it kills. */
    private static final double A_DUMP = -7.9;

    private static final double A_FURTHER_GOAL = 0.3;

    /**
     * The trials of one case's observations.
     *
     * @param twisted with other arguments in the covering call
     */
    record Runs(List<Trial> once, List<Trial> again, List<Trial> twisted) {}

    /** A value that cannot be written as it is, and how much a look into it promises. */
    record Unwritable(Observation observation, Observed value, double promise) {}

    /** Of a case's next observations, those whose first run could become an assertion. */
    static List<Observation> worthRepeating(Case one, List<Trial> once, boolean first) {
        return one.next.stream()
                .filter(observation -> {
                    Trial trial = trialOf(observation.driver(), once);
                    return trial != null && trial.covers(one.required) && (first || trial.returned());
                })
                .toList();
    }

    /** Adds to the case's options. */
    List<Unwritable> rate(Case one, Runs runs, boolean first) {
        List<Unwritable> unwritable = new ArrayList<>();
        for (Observation observation : one.next) {
            Trial trial = trialOf(observation.driver(), runs.once());
            Trial repeat = trialOf(observation.driver(), runs.again());
            if (trial == null || repeat == null || !(sameResult(trial, repeat) || hasVaryingWord(trial))) {
                continue;
            }
            Observed value = trial.outcome().observed();
            Thrown thrown = trial.outcome().thrown();
            Expr looked = observation.driver().focus().value();
            if (first && thrown != null && trial.couldBeAsserted()) {
                // A cast or an operator is no statement, so the call inside it stands alone.
                Statement focus = one.driver.focus().bare();
                List<Expr> calls = Exprs.outermostCalls(focus.value()).toList();
                Driver throwing =
                        one.driver.set(one.driver.size() - 1, calls.size() == 1 ? focus.with(calls.get(0)) : focus);
                // That a builder then cannot build says nothing of its step.
                boolean later = one.step.isPresent() && !one.subject.equals(one.driver.focusCall());
                one.options.add(
                        new Option(trial, new Check.Throws(thrown), later ? LAST_RESORT : GOOD_ENOUGH).on(throwing));
            } else if (trial.returned() && value != null && MockObservers.isLog(looked)) {
                one.options.addAll(mocks.optionsIn(trial, value, one.covering));
            } else if (trial.returned() && value != null) {
                OptionalDouble difference = first ? OptionalDouble.of(0) : difference(observation, trial, runs, one);
                boolean writable = assertable.test(value, looked, one.driver.host());
                if (!first && one.isBesideThePoint(trial)) {
                    if (writable && difference.isPresent()) {
                        one.options.add(new Option(trial, new Check.Returns(value), A_DUMP));
                    }
                } else if (writable) {
                    difference.ifPresent(made -> one.options.add(returning(observation, trial, made, one)));
                    offTheDefault(observation, trial, runs, one)
                            .ifPresent(other ->
                                    one.options.add(returning(observation, other, 2 * CHANGED_BY_THE_CALL, one)));
                } else {
                    // Two steady texts can be compared, but two objects only by what is in them.
                    boolean varies = hasVaryingWord(trial);
                    (value instanceof Observed.Scalar && !varies
                                    ? difference
                                    : OptionalDouble.of(varies ? -CHANGED_BY_THE_CALL : 0))
                            .ifPresent(made ->
                                    unwritable.add(new Unwritable(observation, value, observation.appeal() + made)));
                    if (first && value instanceof Observed.Other && !isNeverNull(looked) && one.step.isEmpty()) {
                        // The last resort, for an object that shows nothing of itself.
                        one.options.add(new Option(trial, new Check.Returns(new Observed.Other("")), LAST_RESORT));
                    }
                }
            }
        }
        return unwritable;
    }

    private Option returning(Observation observation, Trial trial, double difference, Case one) {
        Observed value = Objects.requireNonNull(trial.outcome().observed());
        return new Option(
                trial,
                new Check.Returns(value),
                observation.appeal() + difference + Assertable.tells(value) + furtherGoals(trial, one));
    }

    /** A call that sets what was set already would pass if it did nothing. With other arguments it may not. */
    private Optional<Trial> offTheDefault(Observation observation, Trial trial, Runs runs, Case one) {
        Trial control = observation.control() == null ? null : trialOf(observation.control(), runs.once());
        if (control == null
                || !sameResult(trial, control)
                || Twist.showsWithoutTheCall(control.driver(), one.subject)) {
            return Optional.empty();
        }
        return twistOf(observation, trial, runs, one)
                .filter(other -> other.covers(one.required))
                .filter(other -> other.outcome().observed() != null
                        && assertable.test(
                                other.outcome().observed(),
                                other.driver().focus().value(),
                                one.driver.host()));
    }

    /** The run with other arguments, if they changed what is looked at. */
    private static Optional<Trial> twistOf(Observation observation, Trial trial, Runs runs, Case one) {
        Driver twisted = Twist.of(observation.driver(), one.subject).orElse(null);
        return runs.twisted().stream()
                .filter(other -> other.returned()
                        && !sameResult(trial, other)
                        && other.driver().equals(twisted))
                .findFirst();
    }

    /** How plainly the covering call shows in what is looked at. Empty if it has nothing to do with that. */
    private OptionalDouble difference(Observation observation, Trial trial, Runs runs, Case one) {
        if (BuilderStep.asksIfSame(observation.driver().focus().value())) {
            return new Observed.Scalar(true).equals(trial.outcome().observed())
                    ? OptionalDouble.of(0)
                    : OptionalDouble.empty();
        }
        boolean followsInput = twistOf(observation, trial, runs, one).isPresent();
        double ofInput = followsInput ? CHANGED_BY_THE_CALL : 0;
        if (observation.control() == null) {
            return OptionalDouble.of(ofInput);
        }
        Trial control = trialOf(observation.control(), runs.once());
        // If it fails without the call, everything differs, and that says nothing of any one thing.
        if (control != null && (control.returned() || one.step.isEmpty()) && !sameResult(trial, control)) {
            return OptionalDouble.of(ofInput + CHANGED_BY_THE_CALL);
        }
        // An argument follows itself, so only of a step does that say anything.
        return (followsInput && one.step.isPresent()) || couldHaveChanged(observation, one)
                ? OptionalDouble.of(ofInput - CHANGED_BY_THE_CALL / 2)
                : OptionalDouble.empty();
    }

    /** That a call left alone what it writes on other inputs is worth asserting. */
    private boolean couldHaveChanged(Observation observation, Case one) {
        Driver driver = observation.driver();
        if (one.step.isPresent()) {
            MethodRef step = driver.host()
                    .types()
                    .referenceTo(one.step.get().call().member().element());
            return accessors.readsWhatIsWritten(observation, Set.of(step));
        }
        return driver.statements().get(driver.size() - 2).value() instanceof Call call
                && Stream.of(TypeKind.VOID, TypeKind.BOOLEAN)
                        .anyMatch(call.type().getKind()::equals)
                && call.receiver() instanceof Variable receiver
                && Exprs.uses(driver.focus().value(), receiver)
                && accessors.readsWhatIsWritten(observation, one.covering);
    }

    private double furtherGoals(Trial trial, Case one) {
        int count = goals.coverageIn(trial.outcome().covered()).cardinality()
                - goals.coverageIn(one.required).cardinality();
        return A_FURTHER_GOAL * Math.min(count, 5);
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

    /** A class that hands out one of its own gives no null, so asserting that could hardly fail. */
    private static boolean isNeverNull(Expr expr) {
        return expr instanceof Call call
                && TypeSystem.classOf(call.type())
                        .equals(Optional.of(call.member().owner()));
    }

    static boolean sameResult(Trial one, Trial other) {
        Function<Trial, Optional<List<String>>> thrown =
                trial -> Optional.ofNullable(trial.outcome().thrown()).map(Thrown::types);
        return Objects.equals(one.outcome().observed(), other.outcome().observed())
                && thrown.apply(one).equals(thrown.apply(other));
    }
}
