package dev.offshoot.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starts the engine and Maven. What they print goes to one log, which holds the last call's. */
record Programs(Path offshoot, Path log) {
    private static final Path BUBBLEWRAP = Path.of("/usr/bin/bwrap");

    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    void engine(Path project, Path out, List<String> options) throws IOException {
        run(
                project,
                Stream.concat(
                        Stream.of(offshoot.resolve("offshoot").toString(), "augment", "--out", out.toString()),
                        options.stream()));
    }

    /** For downloads. It must run none of a subject's tests. */
    void maven(Path folder, String... arguments) throws IOException {
        run(folder, mavenWith(arguments));
    }

    /** With no network, where the machine has bubblewrap. */
    void mavenOffline(Path folder, String... arguments) throws IOException {
        Stream<String> walls = Files.isExecutable(BUBBLEWRAP)
                ? Stream.of(BUBBLEWRAP.toString(), "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent")
                : Stream.of();
        run(
                folder,
                Stream.of(walls, mavenWith(arguments), Stream.of("--offline")).flatMap(Function.identity()));
    }

    void git(Path folder, String... arguments) throws IOException {
        run(
                folder,
                Stream.concat(
                        Stream.of(
                                "git",
                                "-c",
                                "user.name=Benchmark",
                                "-c",
                                "user.email=benchmark@example.org",
                                "-c",
                                "core.autocrlf=false",
                                "-c",
                                "commit.gpgSign=false"),
                        Stream.of(arguments)));
    }

    /** The launcher notes where the wrapper's Maven is. */
    private Stream<String> mavenWith(String... arguments) throws IOException {
        Path home = Path.of(
                Files.readString(offshoot.resolve("target/launcher/maven-home")).strip());
        return Stream.concat(Stream.of(home.resolve("bin/mvn").toString(), "--batch-mode"), Stream.of(arguments));
    }

    private void run(Path folder, Stream<String> words) throws IOException {
        List<String> command = words.toList();
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().merge("MAVEN_OPTS", QUICK_START, (given, ours) -> ours + " " + given);
        Process process = builder.start();
        process.getOutputStream().close();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed in " + folder + ". See " + log + ".");
        }
    }
}
