package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.search.Interleaving;
import dev.offshoot.core.search.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class TuningOptionsTest {
    @Test
    void algorithmsAreAListOrAllAndNeverNone() {
        assertThat(tuning("--algorithms", "all").algorithms()).isEqualTo(Tuning.DEFAULT.algorithms());
        assertThat(tuning("--algorithms", "refine,genetic").algorithms()).hasSize(2);
        assertThatThrownBy(() -> tuning("--algorithms", ",")).hasMessageContaining("give some of");
    }

    @Test
    void eachSwitchReachesTheTuning() {
        assertThat(Stream.of("adaptive", "0", "0.5", "1", "2s", "5goals")
                        .map(rule -> tuning("--interleave", rule).interleaving()))
                .containsExactly(
                        new Interleaving.Adaptive(),
                        new Interleaving.Limit(0),
                        new Interleaving.Limit(0.5),
                        new Interleaving.Limit(1),
                        new Interleaving.ByTime(Duration.ofSeconds(2)),
                        new Interleaving.ByGain(5));
        assertThat(tuning("--no-local-search", "--no-early-stop", "--negations=3", "--solver=loc-sic"))
                .extracting(
                        Tuning::localSearch,
                        Tuning::stopsEarly,
                        Tuning::negations,
                        tuning -> tuning.solver().toString())
                .containsExactly(false, false, 3, "loc-sic");
        assertThat(tuning()).isEqualTo(Tuning.DEFAULT);
    }

    @Test
    void aRecordingThatCouldNotBeMadeIsRefusedBeforeTheBuild(@TempDir Path folder) throws IOException {
        String file = Files.createFile(folder.resolve("file")).toString();

        assertThatThrownBy(() -> tuning("--record-queries", file)).hasMessageContaining("cannot make the folder");
        assertThatThrownBy(() -> tuning("--algorithms", "genetic", "--record-queries", folder.toString()))
                .hasMessageContaining("add concolic");
    }

    private static Tuning tuning(String... arguments) {
        return CommandLine.populateCommand(new TuningOptions(), arguments).toTuning();
    }
}
