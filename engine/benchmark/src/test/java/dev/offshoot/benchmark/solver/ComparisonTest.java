package dev.offshoot.benchmark.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.symbolic.Optimizing;
import dev.offshoot.core.symbolic.Replay.Pass;
import dev.offshoot.core.symbolic.Replay.Reply;
import dev.offshoot.core.symbolic.Replay.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private final Comparison comparison = new Comparison();

    @Test
    void theFastestRoundIsComparedWithThatOfNone() {
        compare(pass(9, Verdict.SOLVED), pass(2, Verdict.SOLVED));

        assertThat(comparison.toMarkdown()).contains("| `all` | 0.25 | 0.25 | 0.25 | 0.25 | 0 | 0 | 0 |");
        assertThat(comparison.faults()).isEmpty();
    }

    @Test
    void givingUpIsCountedButIsNoFault() {
        compare(pass(8, Verdict.GAVE_UP));

        assertThat(comparison.toMarkdown()).contains("| `all` | 1.00 | 1.00 | 1.00 | 1.00 | 1 | 0 | 0 |");
        assertThat(comparison.faults()).isEmpty();
    }

    @Test
    void aContradictionAndAChangeBetweenRoundsAreFaults() {
        compare(pass(1, Verdict.UNSATISFIABLE), pass(2, Verdict.SOLVED));

        assertThat(comparison.faults()).hasSize(2).allMatch(fault -> fault.startsWith("all: "));
    }

    private void compare(Pass... rounds) {
        comparison.add(
                "subject", Map.of(Optimizing.NONE, List.of(pass(8, Verdict.SOLVED)), Optimizing.ALL, List.of(rounds)));
    }

    private static Pass pass(int cost, Verdict verdict) {
        return new Pass(Duration.ofSeconds(cost), cost, cost, List.of(new Reply(verdict, 0)));
    }
}
