package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    @Test
    void callsWithNoModelAreAddedUpAndTheCommonestComesFirst(@TempDir Path folder) {
        var recorder = new Recorder(folder);

        recorder.count(new Trace.Log(Map.of("a", 3, "b", 2), Map.of(), false));
        recorder.count(new Trace.Log(Map.of("b", 2), Map.of(), false));

        assertThat(folder.resolve("unmodelled.txt")).hasContent("4\tb\n3\ta");
    }
}
