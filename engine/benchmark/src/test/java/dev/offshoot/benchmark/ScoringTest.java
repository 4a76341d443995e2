package dev.offshoot.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Moment;
import dev.offshoot.model.Report;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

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
    void onlyWhatIsMissedOnChangedLinesCounts() throws IOException {
        String report = """
                <!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
                <report><package name="a/b">
                  <sourcefile name="A.java"><line nr="1" ci="0" mb="2"/><line nr="2" ci="3" mb="1"/><line nr="3" ci="0" mb="4"/></sourcefile>
                  <sourcefile name="B.java"><line nr="1" ci="0" mb="8"/></sourcefile>
                </package></report>""";

        assertThat(Missed.of(new ByteArrayInputStream(bytes(report)), Map.of("a/b/A.java", Set.of(1, 2))))
                .isEqualTo(new Missed(3, 1));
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
                List.of(result("a", 10, 0), result("a", 10, 1), result("b", 100, 50), result("b", 100, 40));

        assertThat(Table.of(results).lines().skip(2))
                .containsExactly(
                        "| default | a | 9.5 of 10 (95%), 9 to 10 | 3 of 4 (75%) | 30 |",
                        "| default | b | 55 of 100 (55%), 50 to 60 | 3 of 4 (75%) | 30 |",
                        "| default | mean | 75% | 75% | 0.9 a branch |");
        assertThat(Chart.of(results)).contains("d=\"M50 280H310V20H570V20\"", ">b, default<", ">8 s<");
    }

    @Test
    void everySubjectHasAProject() throws IOException {
        assertThat(Subject.all())
                .hasSize(5)
                .allSatisfy(subject -> assertThat(subject.pom()).contains("<artifactId>junit-jupiter</artifactId>"));
    }

    private static Result result(String subject, int open, int left) {
        var goal = new GoalResult("", GoalResult.Kind.LINE, "", 1, "", "", null);
        var report = new Report(
                1,
                "",
                "",
                0,
                List.of(goal),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(new Moment(4_000, 1), new Moment(8_000, 1)));
        return new Result(subject, "default", new Missed(open, 4), new Missed(left, 1), 30, report);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
