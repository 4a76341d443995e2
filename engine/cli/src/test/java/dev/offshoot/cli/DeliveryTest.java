package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.GenerationInput;
import dev.offshoot.model.Answers;
import dev.offshoot.model.Answers.Answer;
import dev.offshoot.model.Answers.Verdict;
import dev.offshoot.model.AnswersJson;
import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Moment;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All around the search, for which a given report stands in. */
class DeliveryTest {
    private static final String SOURCE = "src/main/java/Greeter.java";
    private static final String TESTS = "src/test/java/GreeterTest.java";

    private Session session;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        session = new Session(folder);
    }

    @Test
    void aCommitThatChangesNoCodeEndsAtOnceWithAnEmptyPatch() throws IOException {
        session.commitEdit(SOURCE, "return 1;", "return 1; // One for all.");
        Session.Result result = session.run(DeliveryTest::search, "augment");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("No Java product code changed");
        assertThat(session.out.resolve("patch.diff")).isEmptyFile();
        assertThat(session.out.resolve("logs")).doesNotExist();
        assertThat(session.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aBuildInASubfolderIsFoundWithNoChangedSourceToGoBy() throws IOException {
        Files.createDirectory(session.repository.resolve("backend"));
        session.git("mv", "pom.xml", "src", "backend");
        session.write("tools/old/build.gradle", "");
        session.commit();
        session.write("README.md", "Words");
        session.commit();

        assertThat(session.run(DeliveryTest::search, "augment").out()).contains("No Java product code changed");
        assertThat(session.run(null, "doctor", "--no-build").out()).contains("Maven in backend", "such as tools/old");
    }

    @Test
    void aChangeInPathsThatAreLeftOutEndsAtOnce() throws IOException {
        session.commitEdit(SOURCE, "> 5", "> 6");

        assertThat(session.run(DeliveryTest::search, "augment", "--exclude=Greet*")
                        .out())
                .contains("paths that are left out");
        assertThat(session.out.resolve("logs")).doesNotExist();
    }

    @Test
    void aBaseThatIsTheHeadIsPointedOut() throws IOException {
        session.commitEdit(SOURCE, "> 5", "> 6");
        Session.Result result = session.run(DeliveryTest::search, "augment", "--base=HEAD");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("give an earlier --base");
    }

    @Test
    void theTestsThatWereFoundAreSummedUpWrittenAndApplied() throws IOException {
        session.commitEdit(SOURCE, "> 5", "> 6");
        Session.Result result = session.run(DeliveryTest::search, "augment", "--budget=2m", "--seed=7", "--apply");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out())
                .contains(
                        "Covered 2 of 3 goals: 2 of 3 branches and 0 of 0 lines.",
                        "Added 1 test in 5 lines to 1 file.",
                        "Greeter.greetings(int): Try harder.",
                        "Greeter.java:9");
        assertThat(session.git("status", "--porcelain")).isEqualTo("M " + TESTS);
        assertThat(session.git("diff", "--cached")).isEmpty();
        session.git("apply", "--reverse", "offshoot-out/patch.diff");
        assertThat(session.git("status", "--porcelain")).isEmpty();
        assertThat(written().randomSeed()).isEqualTo(7);
        assertThat(session.out.resolve("run.html"))
                .content()
                .contains(
                        "class=\"line now\" data-number=\"3\"",
                        "Try harder.",
                        "crowd",
                        "Building with Maven",
                        "default-src")
                .doesNotContain("<script", "<link", "src=", "href=");
    }

    @Test
    void finalizeFollowsTheAnswersAndVerifiesAgain() throws IOException {
        Report report = report(
                "",
                session.git("rev-parse", "HEAD"),
                0,
                test("crowd", 9, 1, "a"),
                test("dropped", 8, 1, "a"),
                test("disputed", 7, 1, "a"),
                test("stale", -1, 5, "b"));
        Answers answers = new Answers(
                Answers.FORMAT_VERSION,
                List.of(
                        new Answer("dropped", Verdict.DROP, Map.of()),
                        new Answer("disputed", Verdict.BUG, Map.of("value", "7"))));
        Path reportFile = Files.createDirectory(session.out).resolve("report.json");
        Files.writeString(reportFile, ReportJson.write(report));
        Path answersFile = Files.writeString(session.out.resolve("answers.json"), AnswersJson.write(answers));

        Session.Result result =
                session.run(DeliveryTest::search, "finalize", "--report=" + reportFile, "--answers=" + answersFile);

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(written().tests()).extracting(NewTest::name).containsExactly("crowd", "disputed");
        assertThat(written().goals())
                .filteredOn(GoalResult::covered)
                .extracting(GoalResult::id)
                .containsExactly("a");
        assertThat(written().notes()).singleElement().asString().contains("GreeterTest#stale");
        assertThat(session.out.resolve("report.before-review.json")).hasContent(ReportJson.write(report));
        session.git("apply", "offshoot-out/patch.diff");
        assertThat(session.repository.resolve(TESTS))
                .content()
                .containsSubsequence("assertEquals(1, Greeter.greetings(9))", "Ignore", "assertEquals(7, ");
    }

    private Report written() throws IOException {
        return ReportJson.read(Files.readString(session.out.resolve("report.json")));
    }

    private static Report search(GenerationInput in) {
        assertThat(in.change().lines()).isEqualTo(Map.of(SOURCE, Set.of(3)));
        assertThat(in.budgets().time()).isEqualTo(Duration.ofMinutes(2));
        assertThat(in.project().modules().get(0).classes().resolve("Greeter.class"))
                .exists();
        return report(in.base(), in.head(), in.randomSeed(), test("crowd", 9, 1, "a", "b"))
                .withCoverage(List.of(new ChangedFile(SOURCE, List.of(), List.of())), List.of(new Moment(900, 2)));
    }

    private static Report report(String base, String head, long seed, NewTest... tests) {
        List<GoalResult> goals = List.of(
                goal("a", 3, null),
                goal("b", 6, null),
                goal("c", 9, new Miss(Miss.Reason.CONDITION_NOT_MET, "Try harder.")));
        List<TestFile> files = List.of(new TestFile(TESTS, "UTF-8", null));
        return new Report(
                Report.FORMAT_VERSION, base, head, seed, goals, files, List.of(tests), List.of(), List.of(), List.of());
    }

    private static GoalResult goal(String id, int line, Miss miss) {
        return new GoalResult(id, GoalResult.Kind.BRANCH, SOURCE, line, "Greeter.greetings(int)", "it holds", miss);
    }

    private static NewTest test(String name, int guests, int expected, String... goals) {
        String opening = "    @Test\n    public void " + name + "() {\n        assertEquals(";
        String call = "Greeter.greetings(" + guests + ")";
        ExpectedValue value = new ExpectedValue(
                "value",
                ValueType.INT,
                opening.length(),
                opening.length() + 1,
                call,
                "" + expected,
                List.of(),
                List.of(),
                false);
        return new NewTest(
                name,
                TESTS,
                "GreeterTest",
                name,
                Framework.JUNIT4,
                9,
                opening + expected + ", " + call + ");\n    }",
                List.of(),
                List.of(value),
                null,
                List.of(),
                List.of(goals),
                List.of(),
                NewTest.Form.METHOD,
                NewTest.OnParent.NOT_RUN);
    }
}
