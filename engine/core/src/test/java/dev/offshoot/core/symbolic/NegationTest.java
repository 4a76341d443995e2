package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.problem.Deadline;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NegationTest {
    private static final String SOURCE = """
            import dev.offshoot.worker.Holes;
            public class Gates {
                static int count;
                static void run() {
                    int a = Holes.i(0), b = Holes.i(1), c = Holes.i(2);
                    int open = 0;
                    if (a == 40) open++;
                    if (b == 50) count++;
                    if (c + open == c + 1)
                        count++; // goal
                }
            }
            """;

    @Test
    void conditionsAreNegatedBackwardFromTheMissedOneAsFarAsAsked(@TempDir Path root) throws Exception {
        try (Traced gates = Traced.compile(root, "Gates", SOURCE, 17)) {
            Trace trace = gates.trace("run", List.of(1, 2, 3));
            Goal goal = gates.subject.lineGoal("goal");

            assertThat(gates.concolic.negateBefore(trace, goal, 0, Deadline.never()))
                    .isEmpty();
            assertThat(gates.concolic.negateBefore(trace, goal, 1, Deadline.never()))
                    .containsExactly(List.of(1, 50, 3));
            assertThat(gates.concolic.negateBefore(trace, goal, 10, Deadline.never()))
                    .containsExactly(List.of(1, 50, 3), List.of(40, 2, 3));
        }
    }

    @Test
    void nothingAfterAMissedConditionIsNegatedThoughThatReadNoInput(@TempDir Path root) throws Exception {
        String source = SOURCE.replace("c + open == c + 1", "\"1\".equals(System.getProperty(\"gate\" + count))")
                .replace("// goal", "// goal\n if (c == 60) count++;");
        try (Traced gates = Traced.compile(root, "Gates", source, 17)) {
            Trace trace = gates.trace("run", List.of(1, 2, 3));

            assertThat(gates.concolic.negateBefore(trace, gates.subject.lineGoal("goal"), 1, Deadline.never()))
                    .containsExactly(List.of(1, 50, 3));
        }
    }
}
