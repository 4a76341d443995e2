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

class FewLinesTest {
    @Test
    void theTestClassInAnotherPackageTakesAnInheritedMethodAndFiveSiblingsInOneTest(@TempDir Path folder)
            throws IOException {
        TestRepository repository =
                TestRepository.in(folder.resolve("brackets")).copySample("brackets");
        repository.commit();

        Report report = Runs.onEverything(repository, List.of(), 600, Strategy.REFINE, folder.resolve("out"));

        assertThat(report.goals()).hasSize(6).allMatch(GoalResult::covered);
        assertThat(report.files()).extracting(TestFile::path).containsExactly("src/test/java/checks/BracketsTest.java");
        assertThat(report.tests()).extracting(test -> test.values().size()).containsExactlyInAnyOrder(1, 5);
    }
}
