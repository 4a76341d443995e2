package dev.offshoot.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.problem.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExistingTestsTest {
    private static Demo demo;
    private static Worker worker;
    private static int negative;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        demo = new Demo(folder).withTests();
        worker = demo.workers().fast();
        negative = demo.goal("negative");
    }

    @AfterAll
    static void stop() {
        worker.close();
    }

    @Test
    void everyKindOfJupiterTestIsReportedWithItsOwnCoverage() {
        assertThat(summary(run(worker, "JupiterTests")))
                .containsExactlyInAnyOrder(
                        "JupiterTests.negative 0 covers",
                        "JupiterTests.red 0 failed",
                        "JupiterTests.rows 0",
                        "JupiterTests.rows 1 covers",
                        "JupiterTests.dynamic 0 covers",
                        "JupiterTests.inherited 0",
                        "JupiterTests$Inner.nested 0 covers",
                        "JupiterTests. 0");
    }

    @Test
    void aTestThatComputesOnAndCoversNothingNewIsCutShortAndTheRestRun() {
        List<TestRun> runs = worker.runTests(List.of("demo.StressTests"), Deadline.after(Duration.ofSeconds(60)));
        assertThat(runs).hasSize(3).allMatch(TestRun::passed);
        assertThat(runs)
                .filteredOn(TestRun::cutShort)
                .extracting(TestRun::methodName)
                .containsExactly("endless");
    }

    @Test
    void classSetUpIsBookedOutsideTheTests() throws IOException {
        int prepare = demo.goal("prepare");
        assertThat(run(worker, "JupiterTests"))
                .filteredOn(run -> run.covered().get(prepare))
                .singleElement()
                .matches(run -> run.outsideTests() && run.enteredMethods().cardinality() == 1);
    }

    @Test
    void junit4RunsItsOwnTestsAndThoseOfJunit3Once() {
        assertThat(summary(run(worker, "JUnit4Tests", "JUnit3Tests")))
                .containsExactlyInAnyOrder(
                        "JUnit4Tests.rows 0",
                        "JUnit4Tests.rows 1 covers",
                        "JUnit4Tests. 0",
                        "JUnit3Tests.testNegative 0 covers",
                        "JUnit3Tests.testRed 0 failed",
                        "JUnit3Tests. 0");
    }

    @Test
    void junit3RunsAlone() {
        try (Worker old = demo.workers(Demo.JUNIT3, List.of()).fast()) {
            assertThat(summary(run(old, "JUnit3Tests")))
                    .containsExactlyInAnyOrder(
                            "JUnit3Tests.testNegative 0 covers", "JUnit3Tests.testRed 0 failed", "JUnit3Tests. 0");
        }
    }

    @Test
    void ofThousandsOfRowsOnlyTheFirstAndTheNovelAreKept() {
        assertThat(summary(run(worker, "ManyRows"))).hasSizeLessThan(50).contains("ManyRows.rows 2500 covers");
    }

    @Test
    void theyMayWriteFilesAndUseLoopbackButNotExit() {
        assertThat(summary(run(worker, "Liberties")))
                .contains("Liberties.exits 0 failed", "Liberties.writes 0", "Liberties.talksToItself 0");
        assertThat(demo.root.resolve("written")).exists();
    }

    @Test
    void aClassThatIsMissingOrEndsItsJvmCostsNoOther() {
        assertThat(summary(run(worker, "JUnit4Tests", "Absent", "Dies", "JUnit3Tests")))
                .contains(
                        "JUnit4Tests.rows 1 covers",
                        "Absent. 0 failed",
                        "Dies.closesThePipe 0 failed",
                        "Dies. 0 failed",
                        "JUnit3Tests.testNegative 0 covers");
    }

    @Test
    void aClassThatHangsIsSkipped() {
        // A clock that stands still: the patience is that of a short deadline, which itself never comes.
        Deadline standing = Deadline.after(Duration.ofSeconds(20), () -> 0);
        assertThat(summary(worker.runTests(List.of("demo.Hangs", "demo.JUnit3Tests"), standing)))
                .contains("Hangs.forever 0 failed", "JUnit3Tests.testNegative 0 covers");
    }

    @Test
    void theDeadlineKeepsWhatHadFinished() {
        run(worker, "JUnit3Tests");
        List<String> classes = List.of("demo.JUnit3Tests", "demo.Hangs", "demo.JUnit4Tests");
        assertThat(summary(worker.runTests(classes, Deadline.after(Duration.ofSeconds(2)))))
                .contains("JUnit3Tests.testNegative 0 covers")
                .noneMatch(run -> run.startsWith("JUnit4Tests") || run.startsWith("Hangs.forever"));
    }

    private static List<TestRun> run(Worker worker, String... classes) {
        return worker.runTests(Stream.of(classes).map("demo."::concat).toList(), Deadline.never());
    }

    private static List<String> summary(List<TestRun> runs) {
        return runs.stream()
                .map(run -> run.className().substring("demo.".length()) + "." + run.methodName() + " "
                        + run.invocation() + (run.passed() ? "" : " failed")
                        + (run.covered().get(negative) ? " covers" : ""))
                .toList();
    }
}
