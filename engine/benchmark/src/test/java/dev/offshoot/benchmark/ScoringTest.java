package dev.offshoot.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.benchmark.peers.Chart;
import dev.offshoot.benchmark.peers.Result;
import dev.offshoot.benchmark.peers.Table;
import dev.offshoot.benchmark.program.Stage;
import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.score.Missed;
import dev.offshoot.benchmark.score.Score;
import dev.offshoot.benchmark.subject.BrokenTests;
import dev.offshoot.benchmark.subject.CodeLines;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.benchmark.subject.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoringTest {
    @Test
    void layoutCommentsFinalAndMovesAreNoChange() {
        assertThat(CodeLines.changed(
                        bytes("a();\nint b;\nc();\nd();\n"),
                        bytes("d();\n// new\n  a( );\nfinal int b;\n\ne();\nc();\n")))
                .containsExactly(6);
    }

    @Test
    void aPatchCountsItsLinesOfCode() {
        assertThat(CodeLines.addedBy(bytes("+++ b/A.java\n import a;\n+import b;\n+\n+ * Licence\n+}\n-x\n")))
                .isEqualTo(2);
    }

    @Test
    void onlyWhatIsMissedOnChangedLinesCounts(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), """
                package a.b; class A {
                    int f(int n) { return n > 0 ? 1 : 2; }
                    int g(int n) { return n > 0 ? 1 : 2; }
                }""");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", folder.toString(), source.toString());

        assertThat(Missed.of(folder.resolve("a"), List.of(), Map.of("a/b/A.java", Set.of(2, 4))))
                .isEqualTo(new Missed(2, 1, Map.of("a/b/A.java", 3)));
    }

    @Test
    void aStageLastsUntilTheNextAndMayComeAgain() {
        var run = new Usage(
                Duration.ofSeconds(20),
                0,
                List.of(
                        line(1, " 0:01  Building with Maven"),
                        line(4, " 0:04  Searching"),
                        line(5, "         Building blocks"),
                        line(9, " 0:09  Cutting the finds down"),
                        line(10, " 0:10  Searching again"),
                        line(12, " 0:12  Running the project's own build"),
                        line(19, "Added 1 test")));

        assertThat(Stage.SEARCH.secondsIn(run)).isEqualTo(7);
        assertThat(Stage.secondsOfBuildsIn(run)).isEqualTo(11);
        assertThat(Stage.megabytesOutsideBuildsIn(run)).isEqualTo(12);
    }

    @Test
    void copiesOfALibraryHaveTheirOwnPackagesAndNeverChange() {
        Map<String, byte[]> product = Map.of("src/main/java/a/b/A.java", bytes("package a.b;"));
        Trees grown =
                new Trees(Map.of("src/test/resources/a/b/r", bytes("a/b/A")), Map.of(), product, Map.of()).times(3);

        assertThat(grown.after()).isEqualTo(product);
        assertThat(grown.common())
                .hasSize(5)
                .containsEntry("src/main/java/copy2/a_b/A.java", bytes("package copy2.a_b;"))
                .containsEntry("src/test/resources/copy1/a_b/r", bytes("copy1/a_b/A"));
    }

    @Test
    void aBrokenTestLeavesWithItsAnnotationsAndAMisspeltOneIsRefused() {
        Map<String, byte[]> sources = new HashMap<>(Map.of(
                "a/ATest.java",
                bytes("class ATest {\r\n@Test\r\nvoid a() {\r\n}\r\nString b = \"é\";\r\n}\r\n"),
                "a/BTest.java",
                bytes("")));

        BrokenTests.remove("ATest#a", sources);
        BrokenTests.remove("BTest", sources);

        assertThat(sources).containsOnlyKeys("a/ATest.java");
        assertThat(sources.get("a/ATest.java"))
                .asString(UTF_8)
                .isEqualTo("class ATest {\r\nString b = \"é\";\r\n}\r\n");
        assertThatThrownBy(() -> BrokenTests.remove("ATest#a", sources)).hasMessageContaining("no test ATest#a");
    }

    @Test
    void seedsAreAveragedAndEachSubjectWeighsTheSame() {
        List<Result> results =
                List.of(result("a", 10, 10), result("a", 10, 9), result("b", 100, 50), result("b", 100, 60));

        assertThat(Table.of(results).lines().skip(2))
                .startsWith(
                        "| a | Offshoot | 9.5 of 10 (9 to 10) | 3 of 4 |  | 30 | 8 | 2 |  |",
                        "| b | Offshoot | 55 of 100 (50 to 60) | 3 of 4 |  | 30 | 8 | 2 |  |",
                        "| mean | Offshoot | 75% | 75% |  | 0.9 a branch | 8 | 2 |  |");
        assertThat(Chart.of(results)).contains("d=\"M0 140H110V70H220\"", ">b<", ">Offshoot<", ">8 s<");
    }

    @Test
    void mutantsThatPitHadNoTimeForAreLeftBlankAndOutOfTheMean() {
        List<Result> results = List.of(
                new Result("a", "Offshoot", new Score(1, 1, 4), new Score(1, 1, 3), 1, Usage.NONE, List.of()),
                new Result(
                        "b", "Offshoot", new Score(1, 1, 4), new Score(1, 1, Score.UNKNOWN), 1, Usage.NONE, List.of()));

        assertThat(Table.of(results))
                .contains("| b | Offshoot | 1 of 1 | 1 of 1 |  | 1 |", "| mean | Offshoot | 100% | 100% | 75% |");
    }

    @Test
    void everySubjectHasAProject() throws IOException {
        assertThat(Subject.large())
                .hasSize(5)
                .allSatisfy(subject -> assertThat(subject.pom()).contains("<artifactId>junit-jupiter</artifactId>"));
        assertThat(Subject.commits())
                .hasSize(4)
                .allSatisfy(commit -> assertThat(commit.subject().changed()).isEqualTo(commit.changed()));
    }

    private static Result result(String subject, int open, int gained) {
        return new Result(
                subject,
                "Offshoot",
                new Score(open, 4, 0),
                new Score(gained, 3, 0),
                30,
                new Usage(Duration.ofSeconds(8), 2 << 20, List.of()),
                List.of(new Result.Point(4, 0.5)));
    }

    private static Usage.Line line(int second, String text) {
        return new Usage.Line(Duration.ofSeconds(second), text, second << 20);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
