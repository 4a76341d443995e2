package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.NewTest.OnParent;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole engine on a commit that alters a result, rewrites another, adds methods and changes a constant. */
class BehaviourChangeTest {
    @TempDir
    static Path folder;

    private static TestRepository repository;
    private static String base;
    private static Report report;

    @BeforeAll
    static void augment() throws IOException {
        repository = TestRepository.in(folder.resolve("tariff")).copySample("tariff");
        base = repository.commit();
        edit("Rates", "= 10", "= 12");
        edit("Tariff", "units * 3", "units * 2");
        edit("Deposits", "40 + 10", "50");
        edit("Extras", "    // More", """

                    public static int rebate(int price) {
                        return price / 2;
                    }

                    public static int billingMonth() {
                        return java.time.LocalDate.now().getMonthValue();
                    }
                """);
        repository.commit();
        report = Runs.since(repository, base, 1500, folder.resolve("first"));
    }

    @Test
    void eachNewTestSaysWhatItDoesOnTheParent() {
        assertThat(callersOf("price(")).contains(OnParent.DIFFERENT);
        assertThat(callersOf("deposit(")).containsOnly(OnParent.SAME);
        assertThat(callersOf("rebate(")).containsOnly(OnParent.NEW_CODE);
    }

    @Test
    void theMonthThatItIsNowIsNotAsserted() {
        assertThat(report.tests())
                .noneMatch(test -> test.source().matches("(?s).*assertEquals\\(\\d+, Extras.billingMonth.*"));
    }

    @Test
    void onlyTheLiteralThatTheChangeBrokeIsUpdated() throws IOException {
        assertThat(report.updates()).singleElement().satisfies(update -> {
            assertThat(update.name()).isEqualTo("standing");
            assertThat(update.values()).singleElement().satisfies(value -> {
                assertThat(value.value()).isEqualTo("36");
                assertThat(value.decoys()).isNotEmpty().doesNotContain("30", "36");
            });
        });
        assertThat(Files.readAllLines(folder.resolve("first/patch.diff")))
                .contains("+        assertEquals(36, Meter.standing(3), \"a quarter\");")
                .filteredOn(line -> line.startsWith("- "))
                .containsExactly("-        assertEquals(30, Meter.standing(3), \"a quarter\");");
    }

    @Test
    void afterThePatchIsMergedNothingIsOfferedTwice() throws IOException {
        repository.git("apply", folder.resolve("first/patch.diff").toString());
        repository.commit();

        Report again = Runs.since(repository, base, 1500, folder.resolve("again"));

        assertThat(again.tests()).isEmpty();
        assertThat(folder.resolve("again/patch.diff")).isEmptyFile();
    }

    private static List<OnParent> callersOf(String method) {
        return report.additions().stream()
                .filter(test -> test.source().contains("." + method))
                .map(NewTest::onParent)
                .toList();
    }

    private static void edit(String className, String old, String replacement) throws IOException {
        Path file = repository.folder().resolve("src/main/java/tariff/" + className + ".java");
        Files.writeString(file, Files.readString(file).replace(old, replacement));
    }
}
