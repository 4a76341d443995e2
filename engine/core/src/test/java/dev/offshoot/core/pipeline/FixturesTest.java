package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Moment;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The whole engine on one project of small fixtures. A line marked {@code // reach: N} must be covered by a clone that
 * differs from its seed in at most N lines besides its name and assertions; {@code // reach} by any test; and one marked
 * {@code // left: REASON} must stay uncovered, for that reason. On a line marked {@code // kill: N}, new tests kill at
 * least N mutants that lived; one marked {@code // bug: EXCEPTION} is reported as a suspected bug.
 */
class FixturesTest {
    private static final String LICENCE = "/* Free to all. */\n";
    private static final Pattern MARK = Pattern.compile("// (reach|left|kill|bug)(?:: (\\w+))?$");

    @TempDir
    static Path folder;

    private static TestRepository repository;
    private static Report report;

    @BeforeAll
    static void generate() throws IOException {
        repository = TestRepository.in(folder.resolve("fixtures")).copySample("fixtures");
        try (Stream<Path> tests = Files.list(repository.folder().resolve("src/test/java/fx"))) {
            for (Path test : tests.toList()) {
                Files.writeString(test, LICENCE + Files.readString(test));
            }
        }
        repository.commit();
        report = Runs.onEverything(repository, List.of(), 40_000, Strategy.REFINE, folder.resolve("all"));
    }

    @TestFactory
    List<DynamicTest> eachMarkedLineEndsAsItSays() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> sources = Files.list(repository.folder().resolve("src/main/java/fx"))) {
            for (Path source : sources.sorted().toList()) {
                List<String> lines = Files.readAllLines(source);
                for (int i = 0; i < lines.size(); i++) {
                    Matcher mark = MARK.matcher(lines.get(i));
                    String id = "src/main/java/fx/" + source.getFileName() + ":" + (i + 1);
                    if (mark.find()) {
                        tests.add(dynamicTest(id + " " + mark.group(), () -> check(id, mark.group(1), mark.group(2))));
                    }
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void everyTestAssertsAValueThatStandsWhereTheReportSays() {
        assertThat(report.tests())
                .allSatisfy(test -> assertThat(test.values()).isNotEmpty().allSatisfy(value -> {
                    String expected = new Variant(Map.of(value.id(), value.value()), null).code(test, value);
                    assertThat(test.source().substring(value.start(), value.end()))
                            .isEqualTo(expected);
                    assertThat(value.decoys()).doesNotContain(value.value());
                }));
    }

    @Test
    void noTestWasLostInVerification() {
        assertThat(report.goals())
                .filteredOn(goal -> !goal.covered())
                .noneMatch(goal -> goal.miss().reason() == Miss.Reason.NOT_VERIFIED);
    }

    @Test
    void noStepWasSkippedForAFault() {
        assertThat(report.notes()).noneMatch(note -> note.contains("A fault in Offshoot"));
    }

    @Test
    void aCloneKeepsItsFilesStyle() {
        assertThat(testsIn("OrderTest"))
                .isNotEmpty()
                .allSatisfy(test -> assertThat(test.source()).startsWith("\t@Test\n\tpublic void test"));
        assertThat(testsIn("ArgumentsTest"))
                .isNotEmpty()
                .allSatisfy(test -> assertThat(test.source())
                        .startsWith("    public void test")
                        .doesNotContain("assertThrows"));
        assertThat(testsIn("TaxesTest"))
                .isNotEmpty()
                .allSatisfy(test ->
                        assertThat(test.source()).contains("assertThat").doesNotContain("public", "assertEquals"));
    }

    @Test
    void onlyTheInputThatTheBranchReadsIsChanged() {
        NewTest test = testOf("src/main/java/fx/Values.java:" + lineOf("Values", "return true;"));

        assertThat(test.source()).contains("new Values(5)", "isExactly(3508)");
    }

    @Test
    void aCloneNamesItsSeedAndItsEdit() {
        assertThat(testsIn("OrderTest")).anySatisfy(test -> {
            assertThat(test.seed()).isNotNull();
            assertThat(test.edits()).anyMatch(edit -> edit.contains("in place of"));
        });
    }

    @Test
    void anObjectIsReadByItsAccessorsAndAMapByItsKeyWhereADumpWouldShowMore() {
        assertThat(sourcesIn("CrateTest"))
                .containsPattern("assertEquals\\(8, \\(\\(Crate\\) .*doubled\\(\\)\\)\\.getWeight\\(\\)")
                .contains(".getTags().get(")
                .doesNotContain("toString");
    }

    @Test
    void aConstantOnAConditionsSecondLineIsNamedAndPaddingIsPlain() {
        assertThat(sourcesIn("CrateTest"))
                .contains("slotsFor(Crate.PALLET)")
                .containsPattern("isBarcode\\(\"EA(.)\\1{18}\"");
    }

    @Test
    void ofTwentyGettersOnlyTheOneThatChangedIsAssertedAndItsInputIsShort() {
        NewTest test = testOf("src/main/java/fx/Profile.java:" + lineOf("Profile", "nick = s"));

        assertThat(test.source())
                .containsPattern("rename\\(\"\\p{Alnum}{4,8}\"\\)")
                .containsOnlyOnce("assert")
                .contains("getNick()");
    }

    @Test
    void noValueHoldsTheNameOfTheCopyThatTheSearchRanIn() {
        assertThat(sourcesIn("ShelfTest")).contains("describe(").doesNotContain("ShelfTest_");
    }

    @Test
    void anAccidentIsNotPinnedButHasAReproducer() {
        assertThat(report.tests()).noneMatch(test -> test.source().contains("IndexOutOfBoundsException"));
        assertThat(report.suspectedBugs())
                .noneMatch(bug -> bug.reproducer().contains("missing()"))
                .anyMatch(bug -> bug.reproducer().matches("Events.index\\(new int\\[] \\{.*}, true\\);"));
    }

    @Test
    void aTestOfATrivialAccessorRanksLast() {
        assertThat(report.tests().get(report.tests().size() - 1).source()).containsAnyOf(".label()", ".sent()");
    }

    @Test
    void aClassWithNoTestsGetsATestClassUnderTheSameLicence() {
        assertThat(report.files())
                .filteredOn(file -> file.path().endsWith("/ShapesTest.java"))
                .singleElement()
                .satisfies(file -> assertThat(file.skeleton()).contains(LICENCE + "package fx;", "class ShapesTest"));
    }

    @Test
    void aTestsTrailHasTheLinesThatItRunsAndNoOthers() {
        String path = "src/main/java/fx/Kinds.java";
        int same = (int) lineOf("Kinds", "return true;");

        assertThat(testOf(path + ":" + same).trail().get(path))
                .contains(same - 1, same)
                .doesNotContain(same + 2);
        assertThat(report.changes())
                .filteredOn(file -> file.path().equals(path))
                .singleElement()
                .satisfies(file -> {
                    assertThat(file.coveredBefore()).contains(same + 2).doesNotContain(same - 1, same);
                    assertThat(file.methods())
                            .filteredOn(method -> method.holds(same))
                            .extracting(ChangedFile.Method::name)
                            .containsExactly("isSameAs");
                });
        assertThat(report.timeline())
                .extracting(Moment::reached)
                .isSorted()
                .last()
                .isNotEqualTo(0);
    }

    @Test
    void aNullFromAnyKindOfExpressionIsNoSuspectedBug() {
        assertThat(report.suspectedBugs()).noneMatch(bug -> bug.path().endsWith("/Kinds.java"));
    }

    @Test
    void aRedTestIsNamedAndTheRunGoesOn() {
        assertThat(report.notes()).anyMatch(note -> note.contains("fx.DangersTest#wasRedBefore"));
    }

    private static void check(String goalId, String verb, String detail) {
        switch (verb) {
            case "kill" -> checkKills(goalId, Integer.parseInt(detail));
            case "bug" ->
                assertThat(report.suspectedBugs())
                        .anyMatch(bug -> goalId.equals(bug.path() + ":" + bug.line())
                                && bug.exception().endsWith(detail));
            default -> checkCoverage(goalId, verb, detail);
        }
    }

    private static void checkKills(String line, int count) {
        assertThat(report.tests().stream()
                        .flatMap(test -> test.kills().stream())
                        .distinct())
                .filteredOn(mutant -> mutant.startsWith(line + "~"))
                .hasSizeGreaterThanOrEqualTo(count);
    }

    private static void checkCoverage(String goalId, String verb, String detail) {
        GoalResult goal = report.goals().stream()
                .filter(found -> found.id().equals(goalId))
                .findFirst()
                .orElseThrow();
        assertThat(goal.covered()).as("covered; %s", goal.miss()).isEqualTo(verb.equals("reach"));
        if (detail != null && verb.equals("left")) {
            assertThat(goal.miss().reason()).hasToString(detail);
        } else if (detail != null) {
            NewTest test = testOf(goalId);
            List<String> lines = test.source().lines().toList();
            assertThat(test.differingLines().stream()
                            .map(number -> lines.get(number - 1))
                            .filter(line -> !line.matches(".*(@Test|void |assert).*|\\s*}")))
                    .as(test.source())
                    .hasSizeLessThanOrEqualTo(Integer.parseInt(detail));
        }
    }

    private static NewTest testOf(String goalId) {
        return report.tests().stream()
                .filter(test -> test.goals().contains(goalId))
                .findFirst()
                .orElseThrow();
    }

    private static List<NewTest> testsIn(String className) {
        return report.tests().stream()
                .filter(test -> test.className().equals("fx." + className))
                .toList();
    }

    private static String sourcesIn(String className) {
        return String.join(
                "\n", testsIn(className).stream().map(NewTest::source).toList());
    }

    private static long lineOf(String className, String code) {
        try (Stream<String> lines =
                Files.lines(repository.folder().resolve("src/main/java/fx/" + className + ".java"))) {
            return lines.takeWhile(line -> !line.contains(code)).count() + 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
