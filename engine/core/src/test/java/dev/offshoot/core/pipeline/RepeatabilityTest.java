package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.model.Caps;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.Report;
import dev.offshoot.model.Silence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three runs on one of the fixtures. The others are left out, since each run would build and test them. */
class RepeatabilityTest {
    private static final long RUNS = 1000;
    /** The line of the fixture that is silenced. */
    private static final int HALF_PRICE = 26;

    @TempDir
    private Path folder;

    private TestRepository repository;

    @Test
    void theSameRunsGiveTheSamePatchAndTheOneShotBaselineALongerOneWithinItsBudgets() throws IOException {
        repository = TestRepository.in(folder.resolve("order")).copySample("fixtures");
        try (Stream<Path> files = Files.walk(repository.folder().resolve("src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.getFileName().toString().startsWith("Order")) {
                    Files.delete(file);
                }
            }
        }
        Files.delete(repository.folder().resolve("pom.xml"));
        repository.commit();

        Report once = run("once");
        run("again");
        GoalResult half = once.goals().stream()
                .filter(goal -> goal.line() == HALF_PRICE)
                .findFirst()
                .orElseThrow();
        List<String> source = Files.readAllLines(repository.folder().resolve(half.path()));
        Set<Silence> silenced = once.goals().stream()
                .filter(goal -> goal.line() == half.line())
                .map(goal -> Silence.at(goal.path(), goal.method(), goal.description(), goal.line(), source))
                .collect(Collectors.toSet());
        // The baseline runs within budgets, which saves a fourth run.
        Report baseline = Runs.run(
                repository,
                new Augmenter.Everything(false),
                PathFilter.ALL,
                new Budgets(Duration.ofMinutes(1), RUNS, new Caps(9, 999, 1), 256, silenced),
                Strategy.ONE_SHOT,
                folder.resolve("baseline"));

        assertThat(folder.resolve("again/patch.diff"))
                .isNotEmptyFile()
                .hasSameBinaryContentAs(folder.resolve("once/patch.diff"));
        assertThat(baseline.tests()).isNotEmpty().allMatch(test -> test.seed() == null);
        assertThat(linesATest(baseline)).isGreaterThan(linesATest(once));
        assertThat(Caps.valuesIn(baseline.tests())).isOne();
        assertThat(half.covered()).isTrue();
        assertThat(baseline.goals())
                .filteredOn(goal -> !goal.covered())
                .anyMatch(goal -> goal.id().equals(half.id()) && goal.miss().reason() == Miss.Reason.SILENCED)
                .anyMatch(goal -> goal.miss().detail().contains("cap of 1 value"));
    }

    private Report run(String out) throws IOException {
        return Runs.onEverything(repository, List.of(), RUNS, Strategy.REFINE, folder.resolve(out));
    }

    private static double linesATest(Report of) {
        return of.tests().stream()
                .mapToLong(test -> test.source().lines().count())
                .average()
                .orElseThrow();
    }
}
