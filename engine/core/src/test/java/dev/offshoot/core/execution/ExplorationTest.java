package dev.offshoot.core.execution;

import static dev.offshoot.core.execution.Demo.jupiter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.symbolic.Concolic;
import dev.offshoot.core.symbolic.Optimizing;
import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.wire.Climb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorationTest {
    private static final int MAX_RUNS = 3000;
    private static final Candidate NUMBERS = jupiter("numbers", 1, 2L, 0.0, 5);
    private static final Candidate TEXT = jupiter("text", "abc", 'a', false, new EnumValue(0, 7));

    private static Demo demo;
    private static Worker worker;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        demo = new Demo(folder).withShells();
        worker = demo.workers().fast();
    }

    @AfterAll
    static void stop() {
        worker.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void nestedConditionsOnNumbersAreMetByTheFreeHolesAlone(long seed) throws IOException {
        Exploration found = explore(new Probe(NUMBERS, bits(0, 1, 2), bits(demo.goal("numbers")), MAX_RUNS), seed);
        assertThat(found.first().values()).isEqualTo(NUMBERS.values());
        assertThat(covering(found, "numbers").values()).startsWith(10_001).endsWith(5);
        assertThat(found.runs()).isLessThan(MAX_RUNS);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void stringsCharsBooleansAndEnumsAreFoundForSeveralGoals(long seed) throws IOException {
        BitSet goals = bits(demo.goal("flags"), demo.goal("text"), demo.goal("word"));
        Exploration found = explore(new Probe(TEXT, bits(0, 1, 2, 3), goals, MAX_RUNS), seed);
        assertThat(covering(found, "flags").values()).endsWith('%', true, new EnumValue(5, 7));
        assertThat((String) covering(found, "text").values().get(0))
                .startsWith("0x")
                .hasSize(12);
        assertThat(covering(found, "word").values())
                .as("the holes that do not matter keep their values")
                .containsExactly("open sesame", 'a', false, new EnumValue(0, 7));
    }

    @Test
    void aSystematicProbeMeetsNestedConditionsToo() throws IOException {
        var probe = new Probe(NUMBERS, bits(0, 1, 2), bits(demo.goal("numbers")), MAX_RUNS, Climb.SYSTEMATIC);

        assertThat(covering(explore(probe, 1), "numbers").values())
                .startsWith(10_001)
                .endsWith(5);
    }

    @Test
    void anExceptionInTheWayIsGotPast() throws IOException {
        Exploration found = explore(new Probe(jupiter("checked", -50), bits(0), bits(demo.goal("flags")), MAX_RUNS), 1);
        assertThat(found.first().status()).isEqualTo(Status.THREW);
        assertThat(covering(found, "flags").status()).isEqualTo(Status.RETURNED);
    }

    @Test
    void aGoalOutOfSightGetsOneRunAndHolesThatMoveNothingGetFew() throws IOException {
        assertThat(explore(new Probe(NUMBERS, bits(0), bits(demo.goal("word")), MAX_RUNS), 1)
                        .runs())
                .isOne();
        assertThat(explore(new Probe(NUMBERS, bits(3), bits(demo.goal("numbers")), MAX_RUNS), 1)
                        .runs())
                .isBetween(2, 100);
    }

    @Test
    void aGoalThatWasNotAskedForIsReportedOnce() throws IOException {
        Probe probe = new Probe(NUMBERS, bits(3), bits(demo.goal("numbers")), MAX_RUNS);
        List<Exploration> found = worker.explore(List.of(probe, probe), frontier(), List.of(), 1, Deadline.never());
        assertThat(covering(found.get(0), "negative").status()).isEqualTo(Status.RETURNED);
        assertThat(found.get(1).improvements()).isEmpty();
    }

    @Test
    void aGoalBehindAGuardIsReportedAsSuch() throws IOException {
        Exploration found = explore(new Probe(jupiter("quit", 5), bits(0), bits(demo.goal("quitting")), MAX_RUNS), 1);
        assertThat(covering(found, "quitting").status()).isEqualTo(Status.GUARD_TRIPPED);
        assertThat(found.improvements()).noneMatch(outcome -> outcome.status() == Status.OUT_OF_FUEL);
        assertThat(found.runs()).as("runaways use up the probe's budget").isLessThan(100);
    }

    @Test
    void theSameSeedGivesTheSameResultsInAnotherJvm() throws IOException {
        Probe probe = new Probe(TEXT, bits(0, 1, 2, 3), bits(demo.goal("text")), 60);
        Exploration first = explore(probe, 7);
        worker.restart();
        Exploration second = explore(probe, 7);
        assertThat(first.runs()).isBetween(2, 60);
        assertThat(second).usingRecursiveComparison().ignoringFields("took").isEqualTo(first);
    }

    @Test
    void aTracingWorkersTraceLeadsTheSolverToValuesThatCover() throws IOException {
        Candidate start = jupiter("sign", 5);
        int negative = demo.goal("negative");
        try (Worker tracing = demo.workers().tracing();
                Concolic concolic = new Concolic(demo.program, demo.goals, Optimizing.DEFAULT, null)) {
            List<Outcome> traced = tracing.run(List.of(jupiter("quit", -1), start), Deadline.never());
            assertThat(traced).extracting(Outcome::status).containsExactly(Status.OUT_OF_FUEL, Status.RETURNED);
            assertThat(traced.get(1).distances()).isEmpty();
            List<Object> solved = concolic.solve(
                            concolic.read(traced.get(1)), demo.goals.all().get(negative), Deadline.never())
                    .get(0);
            Outcome outcome = worker.run(List.of(start.withValues(solved)), Deadline.never())
                    .get(0);
            assertThat(outcome.covered().get(negative)).isTrue();
        }
    }

    private static Exploration explore(Probe probe, long seed) {
        return worker.explore(List.of(probe), frontier(), List.of(), seed, Deadline.never())
                .get(0);
    }

    private static Outcome covering(Exploration exploration, String word) throws IOException {
        int goal = demo.goal(word);
        return exploration.improvements().stream()
                .filter(outcome -> outcome.covered().get(goal))
                .findFirst()
                .orElseThrow(() -> new AssertionError(word + " is open after " + exploration.runs() + " runs: "
                        + exploration.improvements().stream()
                                .map(Outcome::values)
                                .toList()));
    }

    private static float[] frontier() {
        return Outcomes.unreached(demo.goals.all().size());
    }

    private static BitSet bits(int... indexes) {
        return IntStream.of(indexes).collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
