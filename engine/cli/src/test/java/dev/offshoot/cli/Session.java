package dev.offshoot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.pipeline.Generation;
import dev.offshoot.core.pipeline.Machine;
import dev.offshoot.core.pipeline.TestGeneration;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** A user with a sample in a git repository, who runs the command. */
final class Session {
    final Path repository;
    final Path out;
    final Path caches;
    final Map<String, String> environment = new HashMap<>(System.getenv());
    private final Path temporary;

    record Result(int status, String out, String err) {

        /** Asserts that the run ended with this status and one line of advice, and gives that line. */
        String refusal(int expectedStatus) {
            List<String> lines = err.lines()
                    .filter(line -> !line.matches(" ?\\d+:\\d\\d .*"))
                    .toList();
            assertThat(lines).as(err).singleElement().asString().startsWith("offshoot: ");
            assertThat(status).as(err).isEqualTo(expectedStatus);
            return lines.get(0);
        }
    }

    Session(Path folder) throws IOException {
        this(folder, "greeter");
    }

    Session(Path folder, String name) throws IOException {
        repository = folder.toRealPath().resolve(name);
        out = repository.resolve("offshoot-out");
        caches = folder.resolve("caches");
        environment.put("XDG_CACHE_HOME", caches.toString());
        temporary = Files.createDirectory(folder.resolve("tmp"));
        Path sample = Path.of("src/test/resources/samples", name);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.toList()) {
                Files.copy(file, repository.resolve(sample.relativize(file)));
            }
        }
        git("init");
        commit();
    }

    /** Runs a command on the repository, and checks that it leaves no scratch files. */
    Result run(Generation generation, String command, String... options) {
        StringWriter printed = new StringWriter();
        StringWriter errors = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(printed, true), new PrintWriter(errors, true), () -> 0);
        List<String> arguments = new ArrayList<>(List.of(command, repository.toString(), "--out", out.toString()));
        arguments.addAll(List.of(options));
        int status = new Offshoot(
                        terminal,
                        () -> new Machine(Sandboxes.best(), environment, temporary, () -> 0),
                        generation,
                        jdk -> {
                            throw new AssertionError(jdk);
                        })
                .execute(arguments.toArray(String[]::new));
        assertThat(temporary).isEmptyDirectory();
        return new Result(status, printed.toString(), errors.toString());
    }

    /** Runs the real engine for a fixed number of candidates. */
    Report grow(String command, String... options) throws IOException {
        Result result = run(
                new TestGeneration(),
                command,
                Stream.concat(Stream.of("--max-runs=300"), Stream.of(options)).toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();
        return report();
    }

    Report report() throws IOException {
        return ReportJson.read(Files.readString(out.resolve("report.json")));
    }

    static void assertAllCovered(Report report) {
        assertThat(report.goals()).as("%s", report.notes()).isNotEmpty().allMatch(GoalResult::covered);
    }

    /** Skips the test, except under CI, where a skip is a failure. */
    static <T> T require(Optional<T> program, String name) {
        return program.orElseGet(() -> System.getenv("CI") == null
                ? Assumptions.abort(name + " is not installed")
                : Assertions.fail(name + " is not installed"));
    }

    static Jdk requireJdk(int release) {
        return require(
                Jdk.installed(System.getenv()).stream()
                        .filter(jdk -> jdk.release() == release)
                        .findFirst(),
                "JDK " + release);
    }

    void write(String path, String text) throws IOException {
        Files.createDirectories(repository.resolve(path).getParent());
        Files.writeString(repository.resolve(path), text);
    }

    void commitEdit(String path, String old, String replacement) throws IOException {
        Path file = repository.resolve(path);
        Files.writeString(file, Files.readString(file).replace(old, replacement));
        commit();
    }

    void commit() throws IOException {
        git("add", "--all");
        git("commit", "--message=A commit");
    }

    String git(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=t@example.org"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(repository.toFile());
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
