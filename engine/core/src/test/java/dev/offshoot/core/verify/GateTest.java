package dev.offshoot.core.verify;

import static dev.offshoot.core.verify.SampleTests.test;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.tool.BuildResult;
import dev.offshoot.core.tool.BuildTool;
import dev.offshoot.model.NewTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Troubles that point at no test. The build is a function of the patched file's text. */
class GateTest {
    private static final List<NewTest> TESTS = Stream.of("one", "two", "three", "four")
            .map(name -> test(name, name + "Body();"))
            .toList();
    private static final Set<String> ALL = Set.of("T#one", "T#two", "T#three", "T#four");
    private static final BuildResult GREEN = new BuildResult(null, List.of(), ALL, Map.of());
    private static final BuildResult OLD_TEST_FAILS =
            new BuildResult(null, List.of(), ALL, Map.of("shop.PricesTest#old", ""));
    private static final BuildResult BROKEN = new BuildResult("a plugin failed", List.of(), ALL, Map.of());

    @TempDir
    Path root;

    private final Deque<String> failingChecks = new ArrayDeque<>();

    @Test
    void theTestThatBreaksAnExistingOneIsFoundByHalving() throws IOException {
        Verifier.Admission admission = admit((text, depth) -> text.contains("threeBody") ? OLD_TEST_FAILS : GREEN);
        assertThat(admission.kept()).extracting(NewTest::name).containsExactly("one", "two", "four");
        assertThat(admission.rejected().get("three").detail()).contains("makes shop.PricesTest#old fail");
    }

    @Test
    void ofTwoTestsThatCannotBeTogetherTheBetterIsKept() throws IOException {
        Verifier.Admission admission =
                admit((text, depth) -> text.contains("oneBody") && text.contains("fourBody") ? BROKEN : GREEN);
        assertThat(admission.kept()).extracting(NewTest::name).containsExactly("one", "two", "three");
    }

    @Test
    void aTestThatIsRedAnywayIsNamedAndCostsNoNewTest() throws IOException {
        Verifier.Admission admission = admit((text, depth) -> OLD_TEST_FAILS);
        assertThat(admission.kept()).isEqualTo(TESTS);
        assertThat(admission.notes()).singleElement().asString().contains("shop.PricesTest#old");
    }

    @Test
    void aLateStepThatNeedsTheNetworkIsLeftOutWithANote() throws IOException {
        Verifier.Admission admission = admit((text, depth) -> depth == BuildTool.Depth.TESTS ? GREEN : BROKEN);
        assertThat(admission.kept()).isEqualTo(TESTS);
        assertThat(admission.notes()).singleElement().asString().contains("a plugin failed");
    }

    @Test
    void aStyleCheckThatFailsAnywayIsLeftOutAndTheOthersStillCount() throws IOException {
        failingChecks.add("the product's style");
        Verifier.Admission admission = admit((text, depth) ->
                !failingChecks.isEmpty() || (depth == BuildTool.Depth.EVERYTHING && text.contains("twoBody"))
                        ? BROKEN
                        : GREEN);
        assertThat(admission.kept()).extracting(NewTest::name).containsExactly("one", "three", "four");
        assertThat(admission.notes()).containsExactly("the product's style");
    }

    @Test
    void nothingIsAdmittedByABuildThatNeverPasses() throws IOException {
        Verifier.Admission admission = admit((text, depth) -> BROKEN);
        assertThat(admission.kept()).isEmpty();
        assertThat(admission.rejected()).hasSize(4);
    }

    @Test
    void aTestThatTheBuildDoesNotRunIsRejected() throws IOException {
        Verifier.Admission admission =
                admit((text, depth) -> new BuildResult(null, List.of(), Set.of("T#two"), Map.of()));
        assertThat(admission.kept()).extracting(NewTest::name).containsExactly("two");
        assertThat(admission.rejected().get("one").detail()).contains("not run");
    }

    private Verifier.Admission admit(BiFunction<String, BuildTool.Depth, BuildResult> build) throws IOException {
        new TestRepository(root).copySample("shop");
        Path classes = Files.createDirectory(root.resolve("classes"));
        BuildModule module = new BuildModule(
                "till",
                root,
                List.of(),
                List.of(root.resolve("till/src/test/java")),
                classes,
                classes,
                List.of(),
                List.of(),
                UTF_8,
                11,
                new BuildModule.TestJvm(List.of(), Map.of(), root, List.of()));
        Project project = new Project(root, root, List.of(module));
        BuildTool tool = new BuildTool() {
            @Override
            public boolean hasFormatter(Path source) {
                return false;
            }

            @Override
            public Formatted format(Map<Path, byte[]> sources) {
                return new Formatted(Map.of(), null);
            }

            @Override
            public Optional<String> leaveOutWhatFailed() {
                return Optional.ofNullable(failingChecks.poll());
            }

            @Override
            public String name() {
                return "a function";
            }

            @Override
            public Built build() {
                return new Built(project, List.of());
            }

            @Override
            public BuildResult check(Set<String> testClasses, Set<Path> edited, Depth depth) throws IOException {
                return build.apply(Files.readString(root.resolve(TESTS.get(0).path())), depth);
            }
        };
        return new Gate(tool, new TestSources(project, SampleTests.FILES, Map.of()), Set.of()).admit(TESTS, Set.of());
    }
}
