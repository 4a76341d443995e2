package dev.offshoot.core.verify;

import static dev.offshoot.core.verify.SampleTests.FILES;
import static dev.offshoot.core.verify.SampleTests.test;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.change.Changes;
import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Import;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.ValueType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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
        var site = new Builder.Site(
                Sandboxes.best(),
                System.getenv(),
                folder.resolve("build"),
                folder.resolve("logs"),
                Cache.NONE,
                Progress.silent());
        Builder.Ready built = new Builder(site, revisions, BuildOptions.NONE, Set.of()).build();
        assertThat(built.notes()).isEmpty();
        project = built.project();
        goals = Goals.inChange(project, Program.of(project), Changes.everything(project, PathFilter.ALL));
        verifier = new Verifier(Sandboxes.best(), built.tool(), project, goals, folder.resolve("verify"));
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
            assertThat(Changes.everything(project, new PathFilter(List.of(glob), List.of()))
                            .lines())
                    .containsOnlyKeys("prices/src/main/java/shop/Prices.java");
        }
        assertThatThrownBy(() -> Changes.everything(project, new PathFilter(List.of("*Test.java"), List.of())))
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
                        test("kills", "assertEquals(2, 1 + 1);").withKills(List.of("m1")),
                        test(
                                "french",
                                "Prices.total(11); java.util.Locale.setDefault(java.util.Locale.CANADA_FRENCH);"),
                        test("idle", "assertEquals(2, 1 + 1);"),
                        test("writes", "Prices.total(11); new java.io.File(\"" + outside + "\").mkdir();"),
                        test("AbstractStockTest", 4, "inherited", "Prices.total(stock());"),
                        test("NewTest", 3, "fresh", "Prices.total(1);")),
                Deadline.never());

        assertThat(found.covered()).containsOnlyKeys("bulk", "inherited", "fresh", "kills");
        assertThat(found.rejected().get("french").detail()).contains("changes the default locale");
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
    void aValueThatDependsOnTheMachineOrOnChanceIsNeverAsserted() {
        String time = Instant.EPOCH.atZone(ZoneId.systemDefault()).toLocalTime().toString();
        String year = Year.now(ZoneId.systemDefault()).toString();
        Map<String, NewTest> onMachine = new HashMap<>();
        Stream.of(
                        asserting("zone", time, "new java.util.Date(5).toString().substring(11, 16)"),
                        asserting(
                                "locale",
                                String.format(Locale.getDefault(Locale.Category.FORMAT), "%.2f", 1.5),
                                "String.format(\"%.2f\", 1.5)"),
                        asserting("dotless", "I", "\"i\".toUpperCase()"),
                        asserting("year", year, "java.time.Year.now()"),
                        asserting("calendar", year, "java.util.Calendar.getInstance().get(1)"),
                        asserting("date", year, "new java.util.Date().getYear() + 1900"),
                        asserting(
                                "inAFewYears",
                                "true",
                                "System.currentTimeMillis() < "
                                        + (System.currentTimeMillis()
                                                + Duration.ofDays(2000).toMillis()) + "L"),
                        asserting("path", "till", "new java.io.File(\"\").getAbsoluteFile().getName()"),
                        asserting(
                                "enumOrder",
                                "[ALLOW, DENY, AUDIT, ALARM]",
                                // One that no JVM has loaded by its start, as it may have Month.
                                "new java.util.HashSet<>(java.util.List.of(java.nio.file.attribute.AclEntryType.values()))"))
                .forEach(test -> onMachine.put(test.id(), test));
        List<NewTest> onChance = List.of(
                asserting("setOrder", "[a, b]", "java.util.Set.of(\"a\", \"b\")"),
                asserting("otherSetOrder", "[b, a]", "java.util.Set.of(\"a\", \"b\")"),
                asserting("mapOrder", "{a=1, b=2}", "java.util.Map.of(\"a\", 1, \"b\", 2)"),
                asserting("uuid", "a", "java.util.UUID.randomUUID().toString().charAt(0)"),
                asserting("identity", "0", "new Object().hashCode() % 16"));
        NewTest twoValues = withValues(test(
                "twoValues",
                "assertTrue(\"i\".toUpperCase().equals(\"I\"));\n        assertEquals(44, Prices.total(11));"));
        List<NewTest> tests = new ArrayList<>(List.of(
                twoValues,
                asserting("stamps", "true", "new java.util.Date().after(new java.util.Date(0))"),
                asserting("countsASet", "2", "java.util.Set.of(\"a\", \"b\").stream().count()")));
        tests.addAll(onMachine.values());
        tests.addAll(onChance);

        Verifier.Measurement found = verifier.measureAndTrim(FILES, tests, Deadline.never());

        assertThat(found.covered()).containsOnlyKeys("twoValues", "stamps", "countsASet");
        assertThat(onMachine.keySet())
                .allSatisfy(id -> assertThat(found.rejected().get(id).detail())
                        .as(id)
                        .contains("depends on the time zone, the locale"));
        assertThat(onChance)
                .allSatisfy(test ->
                        assertThat(found.rejected().get(test.id()).detail()).contains("AssertionFailedError"));
        NewTest trimmed = found.trimmed().get("twoValues");
        assertThat(trimmed.source()).doesNotContain("toUpperCase");
        assertThat(trimmed.imports()).isEmpty();
        assertThat(trimmed.values())
                .singleElement()
                .satisfies(value -> assertThat(trimmed.source().substring(value.start(), value.end()))
                        .isEqualTo("44"));
    }

    @Test
    void aTestThatNeedsAnotherOrBreaksOneIsRejected() {
        List<NewTest> tests = List.of(
                test("opens", "Prices.sales = 1;"),
                test("leans", "assertEquals(1, Prices.sales);"),
                test("NewTest", 3, "spoils", "System.setProperty(\"quoted\", \"other words\");"));
        var existing = new Neighbours(Map.of("shop.PricesTest", Duration.ZERO), Set.of("shop.PricesTest#isRedAlready"));

        Map<String, Miss> leaning =
                verifier.reorder(verifier.compile(FILES, tests.subList(0, 2), Deadline.never()), Neighbours.UNKNOWN);
        Map<String, Miss> spoiling =
                verifier.reorder(verifier.compile(FILES, List.of(BULK, tests.get(2)), Deadline.never()), existing);

        assertThat(leaning).containsOnlyKeys("leans");
        assertThat(leaning.get("leans").detail()).contains("when run alone");
        assertThat(spoiling).containsOnlyKeys("spoils");
        assertThat(spoiling.get("spoils").detail()).contains("shop.PricesTest#twoCostTen fails when it runs after it");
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
                Map.of(),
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
        assertThatThrownBy(() -> verifier.gate(product, List.of(), Map.of(), Set.of()))
                .hasMessageContaining("not a test source");
    }

    private static NewTest asserting(String name, String expected, String expression) {
        return test(name, "Prices.total(11); assertEquals(\"" + expected + "\", String.valueOf(" + expression + "));");
    }

    private static NewTest withValues(NewTest test) {
        List<ExpectedValue> values = Stream.of("\"I\"", "44")
                .map(code -> {
                    int start = test.source().indexOf(code);
                    return new ExpectedValue(
                            code,
                            ValueType.STRING,
                            start,
                            start + code.length(),
                            "",
                            code,
                            List.of(),
                            List.of(),
                            false);
                })
                .toList();
        return test.withSource(
                test.source(),
                List.of(new Import("import static org.junit.jupiter.api.Assertions.assertTrue;", 3)),
                values);
    }

    private static List<Integer> lines(BitSet covered) {
        return covered.stream().mapToObj(index -> goals.all().get(index).line()).toList();
    }
}
