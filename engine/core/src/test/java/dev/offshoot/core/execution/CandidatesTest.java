package dev.offshoot.core.execution;

import static dev.offshoot.core.execution.Demo.jupiter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.model.Framework;
import dev.offshoot.worker.EnumValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CandidatesTest {
    private static Demo demo;
    private static Worker worker;

    @BeforeAll
    static void startWorkerBeforeAnyShellExists(@TempDir Path folder) throws IOException {
        demo = new Demo(folder);
        worker = demo.workers().fast();
        assertThat(run(jupiter("sign", 1)).status()).isEqualTo(Status.LIFECYCLE_FAILED);
        demo.withShells();
    }

    @AfterAll
    static void stopWorker() {
        worker.close();
    }

    @ParameterizedTest
    @CsvSource({"demo.JupiterShell, JUPITER", "demo.JUnit4Shell, JUNIT4", "demo.JUnit3Shell, JUNIT3"})
    void eachCandidateRunsUnderItsFrameworksLifecycle(String shell, Framework framework) throws IOException {
        assertLifecycle(worker, shell, framework);
    }

    @Test
    void junit3NeedsNothingNewer() throws IOException {
        try (Worker old = demo.workers(Demo.JUNIT3, List.of()).fast()) {
            assertLifecycle(old, "demo.JUnit3Shell", Framework.JUNIT3);
        }
    }

    @Test
    void aNestedShellHasItsOuterSetUp() {
        Outcome outcome = run(new Candidate("demo.JupiterShell$Inner", Framework.JUPITER, "setUps", List.of()));
        assertThat(outcome.observed()).isEqualTo(new Observed.Scalar(1));
    }

    @Test
    void aShellThatCannotBeSetUpFailsItsOwnCandidatesOnly() {
        Candidate broken = new Candidate("demo.BrokenShell", Framework.JUPITER, "nothing", List.of());
        List<Outcome> outcomes =
                worker.run(List.of(broken, broken, jupiter("absent"), jupiter("sign", 1)), Deadline.never());
        assertThat(outcomes)
                .extracting(Outcome::status)
                .containsExactly(
                        Status.LIFECYCLE_FAILED, Status.LIFECYCLE_FAILED, Status.LIFECYCLE_FAILED, Status.RETURNED);
        assertThat(outcomes.get(1).thrown().message()).isEqualTo("no database");
    }

    @ParameterizedTest
    @CsvSource({"demo.MockitoShell, JUPITER", "demo.StrictShell, JUNIT4"})
    void anUnusedStrictStubFailsTheLifecycle(String shell, Framework framework) {
        Candidate used = new Candidate(shell, framework, "stubbed", List.of(true));
        assertThat(worker.run(List.of(used, used.withValues(List.of(false)), used), Deadline.never()))
                .extracting(Outcome::status)
                .containsExactly(Status.RETURNED, Status.LIFECYCLE_FAILED, Status.RETURNED);
    }

    @Test
    void aClassThatIsMockedInlineKeepsItsProbes() throws IOException {
        Outcome outcome = run(new Candidate("demo.MockitoShell", Framework.JUPITER, "inline", List.of()));
        assertThat(outcome.status()).isEqualTo(Status.RETURNED);
        assertThat(outcome.observed()).isEqualTo(new Observed.Scalar("negative"));
        assertThat(outcome.covered().get(demo.goal("negative"))).isTrue();
    }

    @Test
    void anExceptionIsReportedWithWhereItCameFrom() throws IOException {
        Outcome outcome = run(jupiter("fail", 0));
        List<String> types = Stream.of("IllegalArgumentException", "RuntimeException", "Exception", "Throwable")
                .map("java.lang."::concat)
                .toList();
        assertThat(outcome.status()).isEqualTo(Status.THREW);
        assertThat(outcome.lastStatement()).isEqualTo(1);
        assertThat(outcome.thrown())
                .isEqualTo(new Thrown(types, "no x", "demo.Calc", "fail", demo.line("thrown"), true));
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true", "3, true", "4, false"})
    void anExceptionIsDeliberateOnlyIfTheProductAskedForIt(int how, boolean deliberate) {
        assertThat(run(jupiter("fail", how)).thrown().deliberate()).isEqualTo(deliberate);
    }

    @Test
    void everyKindOfValueSurvivesTheRoundTrip() {
        String text = "\0\ud800\"" + "x".repeat(70_000);
        Candidate echo = jupiter("echo", true, (byte) -1, '\uffff', (short) -2, Long.MIN_VALUE, Float.NaN, -0.0, text);
        Outcome outcome = run(echo);
        assertThat(outcome.values()).isEqualTo(echo.values());
        assertThat(scalars(outcome)).isEqualTo(echo.values());
    }

    @Test
    void aResultIsKeptAsItWasWhenObserved() {
        List<Observed> elements = List.of(
                new Observed.Null(),
                new Observed.Constant("java.util.concurrent.TimeUnit", "SECONDS"),
                new Observed.Sequence("int[]", true, true, 1, List.of(new Observed.Scalar(4))),
                new Observed.Sequence("java.util.Collections$EmptySet", false, false, 0, List.of()),
                new Observed.Other("demo.Calc"));
        assertThat(run(jupiter("shapes", new EnumValue(3, 7))).observed())
                .isEqualTo(new Observed.Sequence("java.util.ArrayList", false, true, 5, elements));
    }

    @Test
    void lookingIntoAResultCoversNothing() throws IOException {
        Outcome outcome = run(jupiter("lazy"));
        assertThat(scalars(outcome)).containsExactly(0, 1, 4, 9, 16, 25, 36, 49);
        assertThat(outcome.covered().get(demo.goal("element"))).isFalse();
        assertThat(outcome.distances()[demo.goal("element")]).isPositive();
    }

    @Test
    void candidatesSeeWhatTheBuildsTestsSee() {
        assertThat(scalars(run(jupiter("environment")))).containsExactly("on", "set", "the project", "classes");
    }

    @Test
    void aRestartForgetsStaticState() {
        worker.run(List.of(jupiter("calls"), jupiter("calls")), Deadline.never());
        assertThat(run(jupiter("calls")).observed()).isNotEqualTo(new Observed.Scalar(0));
        worker.restart();
        assertThat(run(jupiter("calls")).observed()).isEqualTo(new Observed.Scalar(0));
    }

    @Test
    void aBatchMayOutlastOneLaunch() {
        assertThat(worker.run(Collections.nCopies(4100, jupiter("sign", 1)), Deadline.never()))
                .hasSize(4100)
                .allMatch(outcome -> outcome.status() == Status.RETURNED);
    }

    @Test
    void candidatesAfterTheDeadlineAreLost() {
        Outcome outcome = worker.run(List.of(jupiter("sign", 1)), Deadline.after(Duration.ZERO))
                .get(0);
        assertThat(outcome.status()).isEqualTo(Status.LOST);
        assertThat(outcome.distances()).hasSize(demo.goals.all().size()).containsOnly(Float.POSITIVE_INFINITY);
    }

    @Test
    void twoThousandJarsUnderAnAwkwardNameAreNoTrouble() throws IOException {
        boolean accents = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
        Path folder = Files.createDirectory(demo.root.resolve(accents ? "biblioth\u00e8que #1" : "library #1"));
        List<Path> jars = new ArrayList<>();
        for (int number = 0; number < 2000; number++) {
            jars.add(folder.resolve("a library with quite a long name " + number + ".jar"));
            new JarOutputStream(Files.newOutputStream(jars.get(number)), new Manifest()).close();
        }
        jars.add(Files.copy(Demo.JUNIT3.get(0), folder.resolve("junit.jar")));
        try (Worker crowded =
                demo.workers(jars, List.of("-verbose:gc", "-XX:+UseParallelGC")).fast()) {
            assertLifecycle(crowded, "demo.JUnit3Shell", Framework.JUNIT3);
        }
    }

    @Test
    void aBadFlagIsNamed() {
        try (Worker stillborn =
                demo.workers(demo.libraries(), List.of("-XX:+NoSuchFlag")).fast()) {
            assertThatThrownBy(() -> stillborn.run(List.of(jupiter("sign", 1)), Deadline.never()))
                    .isInstanceOf(OffshootException.class)
                    .hasMessageContainingAll("demo", "NoSuchFlag", "argLine");
        }
    }

    private static void assertLifecycle(Worker worker, String shell, Framework framework) throws IOException {
        Candidate setUps = new Candidate(shell, framework, "setUps", List.of());
        Candidate sign = new Candidate(shell, framework, "sign", List.of(-1));
        Candidate dirty = new Candidate(shell, framework, "dirty", List.of());
        List<Outcome> outcomes = worker.run(List.of(setUps, sign, dirty, setUps), Deadline.never());

        assertThat(outcomes)
                .extracting(Outcome::status)
                .containsExactly(Status.RETURNED, Status.RETURNED, Status.LIFECYCLE_FAILED, Status.RETURNED);
        assertThat(outcomes.get(3).observed())
                .as("one class set-up for all")
                .isEqualTo(outcomes.get(0).observed());
        assertThat((String) ((Observed.Scalar) outcomes.get(3).observed()).value())
                .endsWith(" 1");
        Outcome signed = outcomes.get(1);
        assertThat(signed.observed()).isEqualTo(new Observed.Scalar("negative"));
        assertThat(signed.covered().get(demo.goal("prepare"))).isTrue();
        assertThat(signed.coveredAt()[demo.goal("prepare")]).isEqualTo(-1);
        assertThat(signed.coveredAt()[demo.goal("positive")]).isZero();
        assertThat(signed.coveredAt()[demo.goal("negative")]).isOne();
        assertThat(outcomes.get(3).covered().get(demo.goal("negative"))).isFalse();
    }

    private static List<Object> scalars(Outcome outcome) {
        return ((Observed.Sequence) outcome.observed())
                .first().stream()
                        .map(element -> ((Observed.Scalar) element).value())
                        .toList();
    }

    private static Outcome run(Candidate candidate) {
        return worker.run(List.of(candidate), Deadline.never()).get(0);
    }
}
