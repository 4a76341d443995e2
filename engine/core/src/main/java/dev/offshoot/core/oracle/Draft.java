package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Observed;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole test, not yet written out.
 *
 * @param checks by the index of the statement that each is about
 * @param subjects the calls that cover its goals, which the test is named for
 * @param goals all the goals that it covers
 * @param fillers the ids of the holes whose values have no part in that
 */
public record Draft(
        Driver driver, Map<Integer, Check> checks, List<Call> subjects, BitSet goals, Set<Integer> fillers) {

    /** Whether it says only that something is not null, that a step gives its receiver back, or that some later call fails. */
    public boolean isWeak() {
        boolean endsInSubject = driver.focusCall()
                .filter(call -> subjects.stream()
                        .anyMatch(subject ->
                                subject.member().element().equals(call.member().element())))
                .isPresent();
        return checks.values().stream()
                .allMatch(check -> check instanceof Check.Returns returns
                        ? returns.value() instanceof Observed.Other
                                || BuilderStep.asksIfSame(driver.focus().value())
                        : check instanceof Check.Throws && !endsInSubject);
    }

    public @Nullable Call subject() {
        return subjects.isEmpty() ? null : subjects.get(0);
    }
}
