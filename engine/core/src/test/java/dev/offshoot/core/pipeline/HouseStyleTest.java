package dev.offshoot.core.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole engine on a Latin-1 project with TestNG, JUnit 6, AssertJ, and a format check in {@code verify}. */
class HouseStyleTest {
    @TempDir
    static Path folder;

    private static TestRepository repository;
    private static Report report;
    private static String diff;

    @BeforeAll
    static void generate() throws IOException {
        repository = TestRepository.in(folder.resolve("house")).copySample("house");
        Path awkward = repository.folder().resolve("src/test/java/house/OddsTest.java");
        Files.writeString(awkward, Files.readString(awkward).replace("\n", "\r\n"), ISO_8859_1);
        repository.commit();
        report = Runs.onEverything(repository, List.of(), 5000, Strategy.REFINE, folder.resolve("out"));
        diff = Files.readString(folder.resolve("out/patch.diff"), ISO_8859_1);
    }

    @Test
    void everyGoalHasATestThatPassedTheFormatCheckAndNoLineIsRemoved() throws IOException {
        assertThat(report.goals()).filteredOn(goal -> !goal.covered()).isEmpty();
        assertThat(report.notes()).isEmpty();
        assertThat(diff.lines()).noneMatch(line -> line.matches("-(?!--).*"));
        repository.git("apply", folder.resolve("out/patch.diff").toString());
    }

    @Test
    void testNgGetsARowAndAMethodWithTheActualValueFirst() {
        assertThat(sourcesIn("FeesTest"))
                .contains("            {70, 5},")
                .anyMatch(source -> source.matches("(?s) *@Test\n *public void .*assertEquals\\(fees\\.waived.*"));
    }

    @Test
    void jUnit6GetsACsvRowAndAMethodThatTheFormatterLaidOut() {
        assertThat(sourcesIn("LabelsTest"))
                .anyMatch(source -> source.matches(" {8}\"-\\d+, owing\","))
                .anyMatch(source -> source.contains("assertEquals(\n"));
    }

    @Test
    void anAwkwardFileKeepsItsLibraryTabsAndLineEnds() {
        assertThat(sourcesIn("OddsTest"))
                .isNotEmpty()
                .allMatch(source -> source.startsWith("\t@Test\n\tvoid ") && source.contains("\t\tassertThat"));
        assertThat(diff.split("\n")).filteredOn(line -> line.startsWith("+\t")).allMatch(line -> line.endsWith("\r"));
    }

    @Test
    void anAwkwardResultIsACorrectLiteralOrASmallerObservation() {
        assertThat(String.join("\n", sourcesIn("OddsTest")))
                .contains("\"\\\"\\\\u0041\\u0000\\ud800\"", ".isNaN()", "(-0.0)", "huge()).startsWith(\"xxxxxxxx\")");
    }

    @Test
    void overloadsAPrivateResultAndACheckedExceptionCompile() {
        assertThat(String.join("\n", sourcesIn("OddsTest")))
                .contains("(\"long\")", "(\"object\")", "Odds.hidden()", " throws ");
    }

    private static List<String> sourcesIn(String className) {
        return report.tests().stream()
                .filter(test -> test.className().equals("house." + className))
                .map(NewTest::source)
                .toList();
    }
}
