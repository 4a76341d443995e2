package dev.offshoot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {

    @ParameterizedTest
    @CsvSource({"doc, doctor", "augment --bud, --budget", "config ch, check"})
    void bashCompletes(String typed, String expected, @TempDir Path folder) throws IOException {
        var script = new StringWriter();
        var terminal = new Terminal(new PrintWriter(script, true), new PrintWriter(new StringWriter()), () -> 0);
        new Offshoot(terminal, null, null, null).execute("completion");
        Path file = Files.writeString(folder.resolve("completion.bash"), script + """
                COMP_LINE="offshoot $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_offshoot
                echo "${COMPREPLY[@]}"
                """);

        Process bash = new ProcessBuilder("bash", file.toString(), typed).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo(expected);
    }
}
