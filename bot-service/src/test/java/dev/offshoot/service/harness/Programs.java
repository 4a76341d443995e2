package dev.offshoot.service.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** The machine's programs that tests use. */
public final class Programs {

    private Programs() {}

    public record Result(int status, String output) {}

    public static Optional<Path> find(String... names) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static void require(String name) {
        if (find(name).isEmpty()) {
            missing(name + " was not found");
        }
    }

    /** Skips the test, except under CI, where a skip is a failure. */
    public static Path missing(String why) {
        return System.getenv("CI") == null ? Assumptions.abort(why) : Assertions.fail(why);
    }

    public static Result attempt(Path folder, List<String> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "GIT_TERMINAL_PROMPT",
                        "0",
                        "GIT_CONFIG_NOSYSTEM",
                        "1",
                        "GIT_CONFIG_GLOBAL",
                        folder.resolve("no-config").toString(),
                        "LC_ALL",
                        "C.UTF-8"));
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.onExit().join().exitValue(), output.strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String run(Path folder, List<String> command) {
        Result result = attempt(folder, command);
        assertThat(result.status()).as("%s said: %s", command, result.output()).isZero();
        return result.output();
    }
}
