package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.git.TestRepository;
import dev.offshoot.core.search.Interleaving;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.core.search.Technique;
import dev.offshoot.core.search.Tuning;
import dev.offshoot.model.GoalResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One line of the sample needs another call, and one needs a number that only the solver finds. */
class AlgorithmsTest {
    private static final int NEEDS_A_CALL = 12;
    private static final int NEEDS_THE_SOLVER = 15;

    @TempDir
    Path folder;

    @Test
    void theSolverAloneChangesOnlyValues() throws IOException {
        assertThat(linesCoveredBy(Technique.CONCOLIC, false))
                .contains(NEEDS_THE_SOLVER)
                .doesNotContain(NEEDS_A_CALL);
    }

    @Test
    void localSearchAddsACall() throws IOException {
        assertThat(linesCoveredBy(Technique.CONCOLIC, true)).contains(NEEDS_THE_SOLVER, NEEDS_A_CALL);
    }

    @Test
    void theGeneticAlgorithmAloneAddsACallButSolvesNothing() throws IOException {
        assertThat(linesCoveredBy(Technique.GENETIC, false))
                .contains(NEEDS_A_CALL)
                .doesNotContain(NEEDS_THE_SOLVER);
    }

    private List<Integer> linesCoveredBy(Technique technique, boolean localSearch) throws IOException {
        TestRepository repository = TestRepository.in(folder.resolve("safe")).copySample("safe");
        repository.commit();
        var tuning = new Tuning(
                Strategy.REFINE,
                Set.of(technique),
                new Interleaving.Limit(0),
                localSearch,
                1,
                Tuning.DEFAULT.solver(),
                null,
                true);
        return Runs.onEverything(repository, 1500, tuning, folder.resolve("out")).goals().stream()
                .filter(GoalResult::covered)
                .map(GoalResult::line)
                .toList();
    }
}
