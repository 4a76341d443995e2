package dev.offshoot.core.verify;

import static dev.offshoot.core.verify.SampleTests.FILES;
import static dev.offshoot.core.verify.SampleTests.test;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Changes;
import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.BuildTool;
import dev.offshoot.core.project.BuildTools;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One real build of two modules, under a path with a space and an accent, named by one of its modules. */
class BuiltShopTest {
    private static final NewTest BULK = test("bulk", "assertEquals(44, Prices.total(11));");

    private static Path folder;
    private static Project project;
    private static Goals goals;
    private static Verifier verifier;

    @BeforeAll
    static void build(@TempDir Path temp) throws IOException {
        folder = temp.toRealPath().resolve("my café");
        TestRepository repository = TestRepository.in(folder.resolve("original"));
        repository.copySample("shop").commit();
        Revisions revisions = Revisions.ofHead(repository.folder().resolve("prices"), null);
        Checkout checkout = Checkout.of(revisions, folder.resolve("copy"));
        BuildTool tool = BuildTools.of(
                checkout, Sandboxes.best(), folder.resolve("build"), folder.resolve("logs"), System.getenv());
        BuildTool.Built built = tool.build();
        assertThat(built.notes()).isEmpty();
        project = built.project();
        goals = Goals.inChange(project, Program.of(project), Changes.everything(project, List.of()));
        verifier = new Verifier(Sandboxes.best(), tool, project, goals, folder.resolve("verify"));
    }

    @Test
    void modulesAreDescribedAsSurefireSeesThem() {
        assertThat(project.modules()).extracting(BuildModule::name).containsExactly("prices", "till");
        BuildModule prices = project.modules().get(0);
        BuildModule till = project.modules().get(1);
        assertThat(prices.sourceRoots()).containsExactly(project.root().resolve("prices/src/main/java"));
        assertThat(till.testClassPath()).startsWith(till.testClasses(), till.classes(), prices.classes());
        assertThat(till.launcherClassPath())
                .extracting(jar -> jar.getFileName().toString())
                .containsExactly(
                        "junit-jupiter-engine-5.9.3.jar",
                        "junit-platform-engine-1.9.3.jar",
                        "junit-platform-launcher-1.9.3.jar");
        assertThat(till.encoding()).isEqualTo(ISO_8859_1);
        assertThat(till.testLanguageLevel()).isEqualTo(11);
        assertThat(till.testJvm())
                .isEqualTo(new BuildModule.TestJvm(
                        List.of(
                                "-ea",
                                "-Dlate=bound",
                                "-Dquoted=two words",
                                "-Dcurrency=till-euro",
                                "-Dbasedir=" + till.directory()),
                        Map.of("BRANCH", "north"),
                        till.directory(),
                        List.of("shop.FullStockTest", "shop.PricesTest")));
    }

    @Test
    void theFirstBuildRunsNoTest() {
        assertThat(folder.resolve("logs/build.log"))
                .content()
                .contains("BUILD SUCCESS")
                .doesNotContain("isRedAlready");
    }

    @Test
    void aGlobMayNameAFileAFolderOrAPath() throws IOException {
        for (String glob : List.of("Pri*.java", "shop/*", "**/Prices.java", "prices/")) {
            assertThat(Changes.everything(project, List.of(glob)).lines())
                    .containsOnlyKeys("prices/src/main/java/shop/Prices.java");
        }
        assertThatThrownBy(() -> Changes.everything(project, List.of("*Test.java")))
                .hasMessageContaining("No Java source");
    }

    @Test
    void eachTestIsCreditedWithItsOwnGoalsOrRejectedForItsOwnFault() {
        Path outside = folder.resolve("outside");
        Verifier.Measurement found = verifier.measure(
                FILES,
                List.of(
                        BULK,
                        test("typo", "assertEquals(44, Prices.totl(11));"),
                        test("wrong", "assertEquals(45, Prices.total(11));"),
                        test("exits", "Prices.total(11); System.exit(0);"),
                        test("counts", "assertEquals(0, Prices.total(Prices.sales++));"),
                        test("once", "assertEquals(null, System.setProperty(\"once\", \"\" + Prices.total(1)));"),
                        test("idle", "assertEquals(2, 1 + 1);"),
                        test("writes", "Prices.total(11); new java.io.File(\"" + outside + "\").mkdir();"),
                        test("AbstractStockTest", 4, "inherited", "Prices.total(stock());"),
                        test("NewTest", 3, "fresh", "Prices.total(1);")),
                Deadline.never());

        assertThat(found.covered()).containsOnlyKeys("bulk", "inherited", "fresh");
        assertThat(lines(found.covered().get("bulk"))).containsOnly(7, 8);
        assertThat(lines(found.covered().get("fresh"))).containsOnly(7, 10, 13);
        assertThat(found.rejected().get("typo").detail()).contains("did not compile", "totl");
        assertThat(found.rejected().get("wrong").detail())
                .contains("AssertionFailedError")
                .doesNotContain("44");
        assertThat(found.rejected().get("counts").detail()).contains("the static field shop.Prices.sales");
        assertThat(found.rejected().get("once").detail()).contains("a second time");
        assertThat(found.rejected().get("idle").detail()).contains("no goal");
        assertThat(found.rejected().get("exits").reason()).isEqualTo(Miss.Reason.GUARD_TRIPPED);
        assertThat(found.rejected().get("writes").reason()).isEqualTo(Miss.Reason.GUARD_TRIPPED);
        assertThat(outside).doesNotExist();
    }

    @Test
    void aValueThatHoldsOnlyInThisTimeZoneOrLocaleIsRejected() {
        String time = Instant.EPOCH.atZone(ZoneId.systemDefault()).toLocalTime().toString();
        String price = String.format(Locale.getDefault(Locale.Category.FORMAT), "%.2f", 44.0);
        Verifier.Measurement found = verifier.measure(
                FILES,
                List.of(
                        BULK,
                        test(
                                "zone",
                                "Prices.total(11); assertEquals(\"" + time
                                        + "\", new java.util.Date(5).toString().substring(11, 16));"),
                        test(
                                "locale",
                                "assertEquals(\"" + price + "\", String.format(\"%.2f\", 1.0 * Prices.total(11)));")),
                Deadline.never());

        assertThat(found.covered()).containsOnlyKeys("bulk");
        assertThat(found.rejected().values())
                .hasSize(2)
                .allSatisfy(miss -> assertThat(miss.detail()).contains("depends on the time zone, the locale"));
    }

    @Test
    void aTestThatTheDeadlineCutsOffIsNotDelivered() {
        Verifier.Measurement found = verifier.measure(FILES, List.of(BULK), Deadline.after(Duration.ZERO));
        assertThat(found.covered()).isEmpty();
        assertThat(found.rejected().get("bulk").reason()).isEqualTo(Miss.Reason.OUT_OF_BUDGET);
    }

    @Test
    void theProjectsOwnBuildDropsWhatFailsOrBreaksItsStyle() throws IOException {
        Path source = project.root().resolve(BULK.path());
        byte[] before = Files.readAllBytes(source);
        NewTest fresh = test("NewTest", 3, "fresh", "Prices.total(1);");
        Verifier.Admission admission = verifier.gate(
                FILES,
                List.of(
                        BULK,
                        test("untidy", "assertEquals(48, Prices.total(12));  "),
                        test("wrong", "assertEquals(1, Prices.total(12));"),
                        fresh),
                Set.of("shop.PricesTest#isRedAlready"));

        assertThat(admission.kept()).containsExactly(BULK, fresh);
        assertThat(admission.rejected().get("untidy").detail()).contains("formatter");
        assertThat(admission.rejected().get("wrong").detail()).contains("it fails");
        assertThat(source).hasBinaryContent(before);
        assertThat(project.root().resolve(fresh.path())).doesNotExist();
    }

    @Test
    void onlyTestSourcesMayBePatched() {
        List<TestFile> product = List.of(new TestFile("prices/src/main/java/shop/Prices.java", "UTF-8", null));
        assertThatThrownBy(() -> verifier.gate(product, List.of(), Set.of())).hasMessageContaining("not a test source");
    }

    private static List<Integer> lines(BitSet covered) {
        return covered.stream().mapToObj(index -> goals.all().get(index).line()).toList();
    }
}
