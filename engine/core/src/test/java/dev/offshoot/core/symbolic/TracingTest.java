package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.worker.probe.OutOfFuel;
import dev.offshoot.worker.trace.TraceAgent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TracingTest {
    private static Traced fixture;

    @BeforeAll
    static void compile(@TempDir Path root) throws IOException, ClassNotFoundException {
        String source = Traced.resource("Awkward.java").replace("/* Much more. */", "x = x * 31 + 7;".repeat(4_000));
        fixture = Traced.compile(root, "Awkward", source, 17);
    }

    @AfterAll
    static void close() {
        fixture.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shuffles",
                "constructs",
                "unwinds",
                "overflowsTheStack",
                "runsOnThreads",
                "failsInTheJvm",
                "isHuge"
            })
    void tracingChangesNoResult(String method) {
        for (List<Object> values : List.<List<Object>>of(List.of(0, ""), List.of(3, "abc"), List.of(-7, "\uD800\0"))) {
            assertThat(fixture.tracedResult(method, values)).isEqualTo(fixture.plainResult(method, values));
        }
    }

    @Test
    void anEndlessLoopRunsOutOfFuel() {
        assertThat(fixture.tracedResult("spins", List.of(1))).isEqualTo(OutOfFuel.class.getName());
    }

    @Test
    void aMethodTooLargeToTraceIsAnUnmodelledCall() {
        Trace trace = fixture.trace("isHuge", List.of(1, ""));

        assertThat(trace.log().unmodelled()).isEqualTo(Map.of("Awkward.huge(I)I", 1));
    }

    @Test
    void aClassWhoseLoaderCannotSeeTheHooksIsLeftAlone() {
        byte[] original = fixture.subject.program().bytesOf("Awkward");

        assertThat(TraceAgent.instrument(original, ClassLoader.getPlatformClassLoader()))
                .isEqualTo(original);
    }

    @Test
    void relevantInputsAreExactToTheCharacter() {
        Trace trace = fixture.trace("picks", List.of("abcdefgh", "unread"));

        assertThat(trace.inputsAt(fixture.missedSite(trace, "picked")).characters(0).stream())
                .containsExactly(1, 4, 5);
    }

    @Test
    void aRunThatLeftNoTraceHasNoDiagnosisAndNoSolution() {
        Goal goal = fixture.subject.lineGoal("picked");
        for (byte[] bytes : List.of(new byte[0], new byte[] {0, 0, 0, 9, 0, 1, 'X'})) {
            Trace trace = fixture.concolic.read(Traced.outcome(List.of("a"), bytes));

            assertThat(fixture.concolic.diagnose(trace, goal)).isEmpty();
            assertThat(fixture.concolic.solve(trace, goal, Deadline.never())).isEmpty();
        }
    }

    @Test
    void nothingIsSolvedAfterTheDeadline() {
        Trace trace = fixture.trace("picks", List.of("abcdefgh", ""));
        Goal goal = fixture.subject.lineGoal("picked");

        assertThat(fixture.concolic.solve(trace, goal, Deadline.after(Duration.ZERO)))
                .isEmpty();
        assertThat(fixture.concolic.solve(trace, goal, Deadline.never())).isNotEmpty();
    }

    @Test
    void aQueryThatIsTooHardIsGivenUp() {
        Trace trace = fixture.trace("factors", List.of(2, 3));

        assertThat(fixture.concolic.solve(trace, fixture.subject.lineGoal("factored"), Deadline.never()))
                .isEmpty();
    }

    @Test
    void theSameQuestionsGetTheSameAnswers() {
        Trace trace = fixture.trace("picks", List.of("abcdefgh", ""));
        Goal goal = fixture.subject.lineGoal("picked");
        try (Concolic one = new Concolic(fixture.subject.program(), fixture.subject.goals(), Optimizing.DEFAULT, null);
                Concolic other =
                        new Concolic(fixture.subject.program(), fixture.subject.goals(), Optimizing.DEFAULT, null)) {
            assertThat(one.solve(trace, goal, Deadline.never()))
                    .isNotEmpty()
                    .isEqualTo(other.solve(trace, goal, Deadline.never()));
        }
    }
}
