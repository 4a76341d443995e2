package dev.offshoot.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A repository made with the real git command, as a user's would be. */
public record TestRepository(Path folder) {

    public static TestRepository in(Path folder) throws IOException {
        TestRepository repository = new TestRepository(Files.createDirectories(folder));
        repository.git("init", "--initial-branch=main");
        return repository;
    }

    public TestRepository write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
        return this;
    }

    public TestRepository copySample(String name) throws IOException {
        Path sample = Path.of("src/test/resources/samples", name);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(sample.relativize(file).toString(), Files.readString(file));
            }
        }
        return this;
    }

    /** Commits everything, and gives the commit's id. */
    public String commit() throws IOException {
        git("add", "--all");
        git("commit", "--allow-empty", "--message=A commit");
        return git("rev-parse", "HEAD");
    }

    public String git(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=t@example.org"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
