package dev.offshoot.benchmark.program;

import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.isolation.Installations;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starts other programs, one at a time. The log holds what the last one printed. */
public record Programs(Path offshoot, Path log, Sandbox sandbox) {
    /** A run of the engine that has ended. */
    public record Run(Usage usage, Path patch, Report report) {}

    /** Runs {@code augment}, from the tag {@code base} unless the options give another. */
    public Run engine(Path project, Path out, String... options) throws IOException {
        System.err.println("Running " + out.getFileName());
        Usage usage = run(
                project,
                Stream.of(
                                Stream.of(offshoot.resolve("offshoot").toString(), "augment", "--out", out.toString()),
                                List.of(options).contains("--base") ? Stream.<String>of() : Stream.of("--base", "base"),
                                Stream.of(options))
                        .flatMap(Function.identity())
                        .toList());
        Files.copy(log, out.resolve("progress.log"));
        return new Run(usage, out.resolve("patch.diff"), ReportJson.read(Files.readString(out.resolve("report.json"))));
    }

    /** For downloads. It must run none of a subject's tests. */
    public void maven(Path folder, String... arguments) throws IOException {
        run(folder, mavenWith(arguments));
    }

    /** In the sandbox, with no network. */
    public Usage mavenOffline(Path folder, List<Path> readable, String... arguments) throws IOException {
        List<String> words = new ArrayList<>(mavenWith(arguments));
        words.add("--offline");
        List<Path> shown = new ArrayList<>(readable);
        shown.addAll(Installations.filesOf(mavenHome()));
        return confined(Jdk.ours(), words, folder, shown);
    }

    /** In the sandbox, where it can write only to its folder. */
    public Usage java(Jdk jdk, List<String> arguments, Path folder, List<Path> readable) throws IOException {
        return confined(jdk, javaWith(List.of(), jdk, arguments), folder, readable);
    }

    /** Likewise, but at the limit it is ended and has failed. */
    public void javaWithin(Duration limit, List<String> arguments, Path folder, List<Path> readable)
            throws IOException {
        List<String> timeout = List.of("timeout", "" + limit.toSeconds());
        confined(Jdk.ours(), javaWith(timeout, Jdk.ours(), arguments), folder, readable);
    }

    public void git(Path folder, String... arguments) throws IOException {
        run(
                folder,
                Stream.of(
                                Stream.of("git"),
                                Stream.of(
                                                "user.name=Benchmark",
                                                "user.email=benchmark@example.org",
                                                "core.autocrlf=false",
                                                "commit.gpgSign=false")
                                        .flatMap(setting -> Stream.of("-c", setting)),
                                Stream.of(arguments))
                        .flatMap(Function.identity())
                        .toList());
    }

    /** The launcher notes where the wrapper's Maven is. */
    private Path mavenHome() throws IOException {
        return Path.of(
                Files.readString(offshoot.resolve("target/launcher/maven-home")).strip());
    }

    private List<String> mavenWith(String... arguments) throws IOException {
        return Stream.concat(Stream.of(mavenHome().resolve("bin/mvn").toString(), "--batch-mode"), Stream.of(arguments))
                .toList();
    }

    private static List<String> javaWith(List<String> before, Jdk jdk, List<String> arguments) {
        return Stream.of(before, List.of(jdk.program("java").toString()), arguments)
                .flatMap(List::stream)
                .toList();
    }

    private Usage confined(Jdk jdk, List<String> words, Path folder, List<Path> readable) throws IOException {
        List<Path> shown = new ArrayList<>(readable);
        shown.add(Path.of(System.getProperty("user.home"), ".m2"));
        shown.addAll(Installations.filesOf(jdk.home()));
        var command = new Command(
                Stream.concat(Stream.of("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh"), words.stream())
                        .toList(),
                folder,
                Map.of("JAVA_HOME", jdk.home().toString()),
                shown,
                List.of(folder),
                false);
        long start = System.nanoTime();
        return finish(sandbox.start(command), start, words, folder);
    }

    private Usage run(Path folder, List<String> words) throws IOException {
        long start = System.nanoTime();
        return finish(
                new ProcessBuilder(words)
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .start(),
                start,
                words,
                folder);
    }

    private Usage finish(Process process, long start, List<String> words, Path folder) throws IOException {
        Usage usage = Meter.follow(process, start);
        Files.write(log, usage.lines().stream().map(Usage.Line::text).toList());
        if (process.exitValue() != 0) {
            throw new IOException(words.get(0) + " failed in " + folder + ". See " + log + ".");
        }
        return usage;
    }
}
