package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three runs on one of the fixtures. The others are left out, since each run would build and test them. */
class RepeatabilityTest {
    @TempDir
    private Path folder;

    private TestRepository repository;

    @Test
    void theSameRunsGiveTheSamePatchAndTheOneShotBaselineALongerOne() throws IOException {
        repository = TestRepository.in(folder.resolve("order")).copySample("fixtures");
        try (Stream<Path> files = Files.walk(repository.folder().resolve("src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.getFileName().toString().startsWith("Order")) {
                    Files.delete(file);
                }
            }
        }
        repository.commit();

        Report once = run(Strategy.REFINE, "once");
        run(Strategy.REFINE, "again");
        Report baseline = run(Strategy.ONE_SHOT, "baseline");

        assertThat(folder.resolve("again/patch.diff"))
                .isNotEmptyFile()
                .hasSameBinaryContentAs(folder.resolve("once/patch.diff"));
        assertThat(baseline.tests()).isNotEmpty().allMatch(test -> test.seed() == null);
        assertThat(linesATest(baseline)).isGreaterThan(linesATest(once));
    }

    private Report run(Strategy strategy, String out) throws IOException {
        return Runs.onEverything(repository, List.of(), 3000, strategy, folder.resolve(out));
    }

    private static double linesATest(Report of) {
        return of.tests().stream()
                .mapToLong(test -> test.source().lines().count())
                .average()
                .orElseThrow();
    }
}
