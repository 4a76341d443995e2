package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.core.search.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
