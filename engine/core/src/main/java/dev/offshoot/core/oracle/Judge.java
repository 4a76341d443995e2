package dev.offshoot.core.oracle;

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
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rates what some observations showed, and says where to look next. */
record Judge(Goals goals, Accessors accessors, MockObservers mocks, Assertable assertable) {
    static final double GOOD_ENOUGH = 7;

    private static final double CHANGED_BY_THE_CALL = 5;
    private static final double A_FURTHER_GOAL = 0.3;

    /**
     * The trials of one case's observations.
     *
     * @param twisted with other arguments in the covering call
     */
    record Runs(List<Trial> once, List<Trial> again, List<Trial> twisted) {}

    /** A value that cannot be written as it is, but that may be looked into. */
    record Unwritable(Observation observation, Observed value) {}

    /** Adds to the case's options. */
    List<Unwritable> rate(Case one, Runs runs, boolean first) {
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
            Expr looked = observation.driver().focus().value();
            if (first && thrown != null && trial.couldBeAsserted()) {
                // A cast or an operator is no statement, so the call inside it stands alone.
                Statement focus = one.driver.focus().bare();
                List<Expr> calls = Exprs.outermostCalls(focus.value()).toList();
                Driver throwing =
                        one.driver.set(one.driver.size() - 1, calls.size() == 1 ? focus.with(calls.get(0)) : focus);
                one.options.add(new Option(trial, new Check.Throws(thrown), GOOD_ENOUGH).on(throwing));
            } else if (trial.returned() && value != null && MockObservers.isLog(looked)) {
                one.options.addAll(mocks.optionsIn(trial, value, one.covering));
            } else if (trial.returned() && value != null) {
                if (assertable.test(value, looked, one.driver.host())) {
                    merit(observation, trial, value, runs, one)
                            .ifPresent(merit -> one.options.add(new Option(trial, new Check.Returns(value), merit)));
                } else {
                    unwritable.add(new Unwritable(observation, value));
                    if (first && !isConstruction(looked)) {
                        // The last resort, for an object that shows nothing of itself.
                        one.options.add(new Option(trial, new Check.Returns(new Observed.Other("")), -GOOD_ENOUGH));
                    }
                }
            }
        }
        return unwritable;
    }

    /** Empty for state that has nothing to do with the covering call. */
    private Optional<Double> merit(Observation observation, Trial trial, Observed value, Runs runs, Case one) {
        String code = Lab.codeOf(trial.driver());
        boolean followsInput = runs.twisted().stream()
                .anyMatch(other -> other.returned()
                        && !sameResult(trial, other)
                        && Lab.codeOf(other.driver()).equals(code));
        double difference = followsInput ? CHANGED_BY_THE_CALL : 0;
        if (observation.control() == null && !followsInput && isBesideTheStep(observation, one)) {
            return Optional.of(-GOOD_ENOUGH - 1);
        }
        if (observation.control() != null) {
            Trial control = trialOf(observation.control(), runs.once());
            boolean changed = control != null && !sameResult(trial, control);
            if (!changed
                    && !(isOfTheReceiver(observation) && accessors.readsWhatIsWritten(observation, one.covering))) {
                return Optional.empty();
            }
            difference += changed ? CHANGED_BY_THE_CALL : -CHANGED_BY_THE_CALL / 2;
        }
        int furtherGoals = goals.coverageIn(trial.outcome().covered()).cardinality()
                - goals.coverageIn(one.required).cardinality();
        return Optional.of(observation.appeal()
                + difference
                + Assertable.tells(value)
                + A_FURTHER_GOAL * Math.min(furtherGoals, 5));
    }

    /** Whether it looks at the object that the statement before it was a call on. */
    private static boolean isOfTheReceiver(Observation observation) {
        Driver driver = observation.driver();
        return driver.statements().get(driver.size() - 2).value() instanceof Call call
                && call.receiver() instanceof Variable receiver
                && Exprs.uses(driver.focus().value(), receiver);
    }

    /** Whether the covering call is a builder's step, and what is looked at has nothing to do with it. */
    private boolean isBesideTheStep(Observation observation, Case one) {
        TypeSystem types = one.driver.host().types();
        return one.driver.focus().value() instanceof Call step
                && step.receiver() != null
                && types.assignable(step.receiver().type(), step.type())
                && !accessors.readsWhatIsWritten(observation, one.covering);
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

    static boolean sameResult(Trial one, Trial other) {
        Function<Trial, Optional<List<String>>> thrown =
                trial -> Optional.ofNullable(trial.outcome().thrown()).map(Thrown::types);
        return Objects.equals(one.outcome().observed(), other.outcome().observed())
                && thrown.apply(one).equals(thrown.apply(other));
    }
}
