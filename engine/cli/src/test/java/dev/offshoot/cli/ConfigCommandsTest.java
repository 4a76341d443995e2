package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigCommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void aGoodFileIsPrintedWithTheDefaults() throws IOException {
        Files.writeString(folder.resolve(".offshoot.yml"), "minutes-per-day: 1h30m\npaths: src\n");

        assertThat(run("config", "check", folder.toString())).isZero();
        assertThat(out.toString().lines())
                .contains("minutes-per-day: 90 min", "max-tests: 5  # default", "paths: [\"src\"]");
    }

    @Test
    void eachMistakeGetsALineWithItsPlace() throws IOException {
        Path file = Files.writeString(folder.resolve("any.yml"), "\nmax-test: 3\ntime-per-run: soon\n");

        assertThat(run("config", "check", file.toString())).isEqualTo(2);
        assertThat(err.toString().lines())
                .containsExactly(
                        "offshoot: " + file + ":2: There is no setting \"max-test\". Did you mean max-tests?",
                        "offshoot: " + file
                                + ":3: time-per-run cannot be \"soon\": give a time such as 90s, 2 min or 1m30s.");
    }

    @Test
    void aMisnamedFileIsPointedOut() throws IOException {
        Files.createFile(folder.resolve(".offshoot.yaml"));

        assertThat(run("config", "check", folder.toString())).isEqualTo(2);
        assertThat(err.toString()).contains("rename");
    }

    @Test
    void theSchemaIsPrintedAndNoCommandIsWrongUsage() {
        assertThat(run("config", "schema")).isZero();
        assertThat(out.toString()).contains("json-schema.org", "max-values");
        assertThat(run("config")).isEqualTo(2);
    }

    private int run(String... arguments) {
        var terminal = new Terminal(new PrintWriter(out, true), new PrintWriter(err, true), () -> 0);
        return new Offshoot(terminal, () -> null, null, null).execute(arguments);
    }
}
