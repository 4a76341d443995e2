package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Observed;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole test, not yet written out.
 *
 * @param checks by the index of the statement that each is about
 * @param subjects the calls that cover its goals, which the test is named for
 * @param goals all the goals that it covers
 */
public record Draft(Driver driver, Map<Integer, Check> checks, List<Call> subjects, BitSet goals) {

    /** Whether it says only that something is not null, or that some later call fails. */
    public boolean isWeak() {
        boolean endsInSubject = driver.focusCall()
                .filter(call -> subjects.stream()
                        .anyMatch(subject ->
                                subject.member().element().equals(call.member().element())))
                .isPresent();
        return checks.values().stream()
                .allMatch(check -> check instanceof Check.Returns returns
                        ? returns.value() instanceof Observed.Other
                        : check instanceof Check.Throws && !endsInSubject);
    }

    public @Nullable Call subject() {
        return subjects.isEmpty() ? null : subjects.get(0);
    }
}
