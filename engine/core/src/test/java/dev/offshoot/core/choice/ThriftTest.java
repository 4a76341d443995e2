package dev.offshoot.core.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThriftTest {
    private static final String TEN_LINES = "@Test\n// no code\n\nvoid t() {\n" + "check();\n".repeat(7) + "}";

    @Test
    void aShortPatchKeepsItsTestsOfMutants() {
        List<NewTest> tests = killers(6);

        assertThat(Thrift.of(tests, List.of(), goal -> true)).isEqualTo(tests);
    }

    @Test
    void aLongPatchLosesThoseThatKillFewestUntilItIsInProportion() {
        List<NewTest> tests = new ArrayList<>(killers(9));
        tests.add(test("covers", idsOf("branch", 12), List.of()));

        assertThat(Thrift.of(tests, List.of(), goal -> true))
                .as("12 branches are worth 72 lines")
                .extracting(NewTest::id)
                .containsExactly("kills4", "kills5", "kills6", "kills7", "kills8", "kills9", "covers");
        assertThat(Thrift.of(tests, List.of(), goal -> false)).hasSize(6);
    }

    @Test
    void aLineIsWorthLessThanHalfABranch() {
        List<NewTest> tests = new ArrayList<>(killers(12));
        tests.add(test("covers", idsOf("line", 40), List.of()));

        assertThat(Thrift.of(tests, List.of(), goal -> false))
                .as("40 lines are worth 100")
                .hasSize(10);
    }

    @Test
    void noGoalIsGivenUpHoweverLongThePatch() {
        List<NewTest> tests = idsOf("line", 9).stream()
                .map(goal -> test(goal, List.of(goal), List.of()))
                .toList();

        assertThat(Thrift.of(tests, List.of(), goal -> false)).isEqualTo(tests);
    }

    private static List<NewTest> killers(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(kills -> test("kills" + kills, List.of(), idsOf("mutant" + kills + "-", kills)))
                .toList();
    }

    private static List<String> idsOf(String stem, int count) {
        return IntStream.range(0, count).mapToObj(i -> stem + i).toList();
    }

    private static NewTest test(String id, List<String> goals, List<String> kills) {
        return new NewTest(
                id,
                "ATest.java",
                "ATest",
                id,
                Framework.JUPITER,
                1,
                TEN_LINES,
                List.of(),
                List.of(),
                null,
                List.of(),
                goals,
                kills,
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN,
                Map.of());
    }
}
