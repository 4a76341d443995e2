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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UntestedProjectTest {
    @Test
    void itsFirstTestClassIsWrittenWithAnAnonymousClassForWantOfMockito(@TempDir Path folder) throws IOException {
        TestRepository repository =
                TestRepository.in(folder.resolve("untested")).copySample("untested");
        repository.commit();

        Report report = Runs.onEverything(repository, List.of(), 1500, Strategy.REFINE, folder.resolve("out"));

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
}
