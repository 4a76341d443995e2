package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class RoundsTest {
    private final List<Long> minutes = new ArrayList<>();

    @Test
    void aBudgetIsSharedEvenlyWhileRoundsAddTests() throws IOException {
        spend(27, earlier -> report(earlier + 1, null));

        assertThat(minutes).containsExactly(9L, 9L, 9L);
    }

    @Test
    void aRoundThatAddsNothingIsTheLast() throws IOException {
        spend(60, earlier -> report(1, Misses.OUT_OF_BUDGET));

        assertThat(minutes).containsExactly(10L, 10L);
    }

    @Test
    void roundsGrowUntilTheExistingTestsFit() throws IOException {
        spend(70, earlier -> report(0, Misses.TESTS_NOT_RUN));

        assertThat(minutes).containsExactly(10L, 20L, 40L);
    }

    private void spend(int budget, IntFunction<Report> next) throws IOException {
        Rounds.spend(Duration.ofMinutes(budget), Rounds.USUAL, Optional.empty(), (time, earlier) -> {
            minutes.add(time.toMinutes());
            return new Delivery(
                    next.apply(earlier.map(last -> last.tests().size()).orElse(0)), 0, null, null, Map.of());
        });
    }

    private static Report report(int tests, Miss miss) {
        var goal = new GoalResult("g", GoalResult.Kind.LINE, "A.java", 1, "a()", "the line", miss);
        return new Report(
                1,
                "",
                "head",
                0,
                List.of(goal),
                List.of(),
                Collections.nCopies(tests, null),
                List.of(),
                List.of(),
                List.of());
    }
}
