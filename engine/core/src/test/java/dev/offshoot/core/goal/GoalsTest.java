package dev.offshoot.core.goal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.change.Change;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.GoalResult.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalsTest {
    private static Subject paths;

    @TempDir
    Path root;

    @BeforeAll
    static void compile(@TempDir Path shared) throws IOException {
        paths = Subject.fixture(shared, "Paths");
    }

    private static List<Goal> goalsIn(Subject subject, String path, int line) {
        return Goals.inChange(subject.project(), subject.program(), new Change(Map.of(path, Set.of(line))))
                .all();
    }

    /** Each level as the comments on its edges' lines and the names of its methods. */
    private static List<String> approachOf(Goal goal) {
        return goal.approach().stream()
                .map(level -> Stream.concat(
                                level.edges().stream()
                                        .map(edge -> paths.source()
                                                .get(paths.program().lineOf(edge.site()) - 1)
                                                .replaceFirst(".*// ", "")),
                                level.entries().stream().map(MethodNames::readable))
                        .collect(Collectors.joining(" or ")))
                .toList();
    }

    @Test
    void onlyChangedLinesHoldGoalsAndTheirIdsDoNotDependOnTheRest() {
        int line = paths.line("outer");
        assertThat(goalsIn(paths, "src/Paths.java", line))
                .extracting(Goal::id)
                .hasSize(3)
                .isSubsetOf(paths.goals().all().stream()
                        .filter(goal -> goal.line() == line)
                        .map(Goal::id)
                        .toList());
    }

    @Test
    void branchesThatTheCompilerMadeAreNoGoals() throws IOException {
        Subject subject = Subject.compiled(root, "src/Made.java", """
                class Made {
                    enum Side { LEFT, RIGHT }
                    int turn(Side side) {
                        return switch (side) { // exhaustive
                            case LEFT -> 1;
                            case RIGHT -> 2;
                        };
                    }
                    void read(java.io.Reader source) throws Exception {
                        try (java.io.Reader reader = source) {
                            reader.read();
                        }
                    }
                    void check(int count) {
                        assert count > 0; // asserted
                    }
                }
                """);
        int exhaustive = subject.line("exhaustive");
        int asserted = subject.line("asserted");
        assertThat(subject.goals().all())
                .filteredOn(goal -> goal.kind() == Kind.BRANCH)
                .extracting(Goal::line)
                .containsExactlyInAnyOrder(exhaustive, exhaustive, asserted, asserted);
    }

    @Test
    void generatedSourcesHoldNoGoals() throws IOException {
        Subject subject = Subject.compiled(root, "generated/Made.java", "class Made { int n = 1; }");
        assertThat(goalsIn(subject, "generated/Made.java", 1)).isEmpty();
    }

    @Test
    void aSourceOutsideItsPackagesFolderStillHoldsGoals() throws IOException {
        Subject subject = Subject.compiled(root, "src/odd/Stray.java", "package a.b; class Stray { int n = 1; }");
        assertThat(goalsIn(subject, "src/odd/Stray.java", 1)).hasSize(1);
    }

    @Test
    void theRestAreNumberedAfreshAndKeepTheirProbes() {
        BitSet firstTwo = BitSet.valueOf(new long[] {0b11});
        Goal third = paths.goals().all().get(2);
        Goals rest = paths.goals().without(firstTwo);
        assertThat(rest.all()).hasSize(paths.goals().all().size() - 2).startsWith(third.withIndex(0));
        assertThat(rest.probesOf(rest.all().get(0))).isEqualTo(paths.goals().probesOf(third));
    }

    @Test
    void anApproachRunsFromTheNearestConditionOutThroughTheCallers() {
        assertThat(approachOf(paths.lineGoal("deep")))
                .containsExactly(
                        "inner",
                        "outer",
                        "guard",
                        "Paths.nested(int, int)",
                        "a lambda in Paths.caller",
                        "calling",
                        "Paths.caller(int)");
    }

    @Test
    void aBranchsApproachStartsWithItsOwnEdge() {
        List<Goal> branches = paths.goalsOn(paths.line("outer"), Kind.BRANCH);
        assertThat(branches).allSatisfy(goal -> assertThat(approachOf(goal)).startsWith("outer", "guard"));
        assertThat(branches)
                .extracting(goal -> goal.approach().get(0))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void aHandlerDependsOnItsTryBlockBeingReached() {
        assertThat(approachOf(paths.lineGoal("caught"))).containsExactly("trying", "Paths.handler(String)");
    }

    @Test
    void aLoopWithNoWayOutStillHasAnApproach() {
        assertThat(approachOf(paths.lineGoal("spun"))).containsExactly("spinning", "Paths.endless(int)");
    }

    @Test
    void edgesInASubroutineAreCountedInTheOriginalMethod() throws IOException {
        assertThat(Subroutines.subject(root).goalsOn(Subroutines.LINE, Kind.BRANCH))
                .extracting(goal -> goal.approach().get(0).edges().get(0))
                .allMatch(edge -> edge.site().instruction() == Subroutines.JUMP)
                .extracting(edge -> edge.target() - Subroutines.JUMP)
                .containsExactly(1, 2, 1, 2);
    }

    @Test
    void goalsInAStaticInitialiserSaySo() {
        assertThat(paths.goals().all())
                .filteredOn(Goal::inStaticInitialiser)
                .extracting(Goal::line)
                .containsOnly(paths.line("initialiser"));
    }

    @Test
    void aGoalIsReportedWithItsMethodsName() {
        int line = paths.line("deep");
        assertThat(paths.goals().describe(paths.lineGoal("deep"), null))
                .isEqualTo(new GoalResult(
                        "src/Paths.java:" + line,
                        Kind.LINE,
                        "src/Paths.java",
                        line,
                        "Paths.nested(int, int)",
                        "the line",
                        null));
    }

    @Test
    void branchesAreDescribedInWordsThatMatchTheLine() throws IOException {
        Subject words = Subject.fixture(root, "Words");
        for (int line = 1; line <= words.source().size(); line++) {
            String expected = words.source().get(line - 1).replaceFirst(".*//> |.*", "");
            assertThat(words.goalsOn(line, Kind.BRANCH).stream()
                            .map(Goal::description)
                            .collect(Collectors.joining(" | ")))
                    .isEqualTo(expected);
        }
    }

    @Test
    void aStringSwitchFromEclipsesCompilerIsDescribedByItsLabels() throws IOException {
        Subject words = Subject.eclipseFixture(root, "Words");
        assertThat(words.goals().all())
                .extracting(Goal::description)
                .containsSequence("default", "case \"BB\", \"x\"", "case \"Aa\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/Cart$Line | <init> | ([[ILjava/util/Map$Entry;)V | new Cart.Line(int[][], Entry)
            a/Cart$1 | run | ()V | Cart$1.run()
            a/Cart | <clinit> | ()V | the static initialiser of Cart
            a/Cart | lambda$new$0 | ()V | a lambda in Cart
            """)
    void methodsAreNamedAsAPersonWould(String owner, String name, String descriptor, String expected) {
        assertThat(MethodNames.readable(new MethodRef(owner, name, descriptor))).isEqualTo(expected);
    }
}
