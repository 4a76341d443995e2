package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UntestedProjectTest {
    @TempDir
    static Path folder;

    static Report report;

    @BeforeAll
    static void generate() throws IOException {
        TestRepository repository =
                TestRepository.in(folder.resolve("untested")).copySample("untested");
        repository.commit();

        report = Runs.onEverything(repository, List.of(), 1500, Strategy.REFINE, folder.resolve("out"));
    }

    @Test
    void itsFirstTestClassIsWrittenWithAnAnonymousClassForWantOfMockito() {
        assertThat(report.files()).extracting(TestFile::path).containsExactly("src/test/java/till/TillTest.java");
        assertThat(folder.resolve("out/patch.diff"))
                .content()
                .contains("+// Copyright the makers of the till.\n+package till;");
        assertThat(report.goals())
                .filteredOn(goal -> goal.method().contains("total"))
                .hasSize(3)
                .allMatch(GoalResult::covered);
        assertThat(report.tests()).anyMatch(test -> test.source().contains("new Till.Prices() {"));
    }

    @Test
    void aCheckThatOnlyItsDefaultGoalRunsGetsItsGroupsOfImports() {
        assertThat(folder.resolve("out/patch.diff"))
                .content()
                .contains("+import java.math.BigDecimal;\n+\n+import org.junit.jupiter.api.Test;\n");
    }

    @Test
    void aCheckThatCannotRunIsLeftOutAlone() {
        assertThat(report.notes()).singleElement().asString().contains("was left out", "prefix 'spotless'");
    }
}
