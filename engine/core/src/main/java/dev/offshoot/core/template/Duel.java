package dev.offshoot.core.template;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.execution.Thrown;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A driver that has run, to be run again against a mutant.
 *
 * @param mutant its index among the goals
 */
public record Duel(Trial trial, int mutant) {

    /** How the run with the mutant went. */
    public record Result(Duel duel, Outcome outcome) {

        /** Whether a test that asserts the driver's result, or its exception, would fail. */
        public boolean differs() {
            Outcome original = duel.trial().outcome();
            Thrown expected = original.thrown();
            Thrown thrown = outcome.thrown();
            if (!outcome.status().usable()) {
                // A hang or a guard proves nothing, since either may be the worker's doing.
                return outcome.status() == Status.OUT_OF_FUEL || outcome.status() == Status.LIFECYCLE_FAILED;
            }
            if (expected != null) {
                return thrown == null
                        || outcome.lastStatement() != original.lastStatement()
                        || !thrown.types().contains(expected.types().get(0));
            }
            return thrown != null || !looksAlike(original.observed(), outcome.observed());
        }

        /** No assertion tells one class of object, or of list, from another. */
        private static boolean looksAlike(@Nullable Observed one, @Nullable Observed other) {
            if (one instanceof Observed.Sequence left && other instanceof Observed.Sequence right) {
                return left.size() == right.size() && left.first().equals(right.first());
            }
            return Objects.equals(one, other) || (one instanceof Observed.Other && other instanceof Observed.Other);
        }
    }

    /** One for each of the mutants that the run covered. */
    public static Stream<Duel> all(Trial trial, BitSet mutants) {
        return mutants.stream().filter(trial.outcome().covered()::get).mapToObj(mutant -> new Duel(trial, mutant));
    }
}
