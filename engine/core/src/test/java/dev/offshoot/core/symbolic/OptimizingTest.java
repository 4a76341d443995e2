package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The setting, and the recordings by which it is measured. */
class OptimizingTest {
    private static final String SOURCE = """
            import static dev.offshoot.worker.Holes.*;

            class Sized {
                static int pick() {
                    if (i(0) > 10 && s(1).equals("key")) {
                        return 1; // picked
                    }
                    switch (i(0)) {
                        case 1: case 2: return 2;
                        case 3: return 3;
                        default: return i(0) > 10 && i(0) < 5 ? 4 : 5;
                    }
                }
            }
            """;

    @TempDir
    Path root;

    @Test
    void everySettingIsReadAsItIsWritten() {
        assertThat(Optimizing.combinations())
                .hasSize(16)
                .doesNotHaveDuplicates()
                .startsWith(Optimizing.NONE);
        assertThat(Stream.concat(Optimizing.combinations().stream(), Optimizing.strategies().stream()))
                .allSatisfy(setting ->
                        assertThat(Optimizing.parse(setting.toString())).isEqualTo(setting));
        assertThat(Optimizing.parse("Caching, independence")).hasToString("independence,caching");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "cache", "caching,", "all,caching", "loc-sic,caching"})
    void aWrongSettingIsToldWhatToGive(String text) {
        assertThatThrownBy(() -> Optimizing.parse(text))
                .isInstanceOf(OffshootException.class)
                .hasMessageContainingAll("'" + text + "'", "none, all", "independence,simplification", "cc-snonc");
    }

    @ParameterizedTest
    @CsvSource({
        "loc-sic, 100, 999, caching",
        "loc-sic, 101, 1, independence",
        "loc-sic, 800, 1, independence",
        "loc-sic, 801, 1, simplification",
        "cc-sic, 999, 20, caching",
        "cc-sic, 1, 21, independence",
        "cc-sic, 1, 150, independence",
        "cc-sic, 1, 151, simplification",
        "loc-snonc, 100, 50, caching",
        "loc-snonc, 101, 1, none",
        "cc-snonc, 1, 150, none",
        "cc-snonc, 1, 151, simplification"
    })
    void aStrategyChoosesByThePapersThresholds(String strategy, int lines, int complexity, String chosen) {
        var size = new ClassSize(lines, complexity);

        assertThat(Optimizing.parse(strategy).chooseFor(size))
                .isEqualTo(Optimizing.parse(chosen).chooseFor(size));
    }

    @Test
    void aClassIsMeasuredFromItsBytecode() throws IOException, ClassNotFoundException {
        try (Traced fixture = Traced.compile(root, "Sized", SOURCE, 17)) {
            // The constructor adds one of each; cases that share a target count once.
            assertThat(ClassSize.of(fixture.subject.program(), "Sized")).isEqualTo(new ClassSize(7, 8));
        }
    }

    @Test
    void aRecordedQuestionIsReadBackAsTheSameFormulas() {
        try (Z3 z3 = Z3.open()) {
            var formulas = new RandomFormulas(z3, 1, 32, true);
            var question = new Question(
                    List.of(formulas.constraints(100), formulas.constraints(2)),
                    formulas.constraints(3),
                    formulas.variables);
            Recorded read = Recorded.parse(
                    Recorded.of(z3, new ClassSize(1, 2), question).toLine());

            assertThat(read.smt()).contains("fp.add", "fp.sub", "fp.mul", "fp.div");
            assertThat(read.unbundle(z3, read.bundleIn(z3))).isEqualTo(question);
        }
    }

    @Test
    void recordedQueriesAreReplayed() throws IOException, ClassNotFoundException {
        Path folder = root.resolve("queries");
        try (Traced fixture = Traced.compile(root, "Sized", SOURCE, 17);
                var concolic =
                        new Concolic(fixture.subject.program(), fixture.subject.goals(), Optimizing.ALL, folder)) {
            Trace trace = fixture.trace("pick", List.of(11, "abc"));
            concolic.solve(trace, fixture.subject.lineGoal("picked"), Deadline.never());
            concolic.solve(trace, fixture.subject.lineGoal("picked"), Deadline.never());
        }
        try (Stream<Path> files = Files.list(folder);
                var replay = new Replay(files.findFirst().orElseThrow(), Integer.MAX_VALUE)) {
            Replay.Pass plain = replay.run(Optimizing.NONE);
            Replay.Pass cached = replay.run(Optimizing.parse("caching"));

            var solved = new Replay.Reply(Replay.Verdict.SOLVED, 1);
            assertThat(cached.replies()).containsExactly(solved, solved).isEqualTo(plain.replies());
            assertThat(cached.checks()).isPositive().isLessThan(plain.checks());
        }
    }

    @Test
    void aFileThatIsNoRecordingIsRefused() throws IOException {
        Path file = Files.writeString(root.resolve("notes.jsonl"), "hello\n");

        assertThatThrownBy(() -> new Replay(file, 1)).hasMessageContaining("Record them again");
    }
}
