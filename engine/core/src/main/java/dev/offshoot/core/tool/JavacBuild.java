package dev.offshoot.core.tool;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.CompiledTests;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.ArgumentFile;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Logged;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a project that has neither Maven nor Gradle, with the javac of its JDK. Annotation processors run. */
final class JavacBuild implements BuildTool {
    private static final Duration LIMIT = Duration.ofMinutes(30);

    private final BuildJob job;
    private final Layout.ByHand layout;
    private final Path classes;
    private final Path testClasses;
    private int checks;

    /** Refuses at once what cannot work. */
    static JavacBuild of(BuildJob job, Layout.ByHand layout) throws IOException {
        var build = new JavacBuild(job, layout);
        for (Path folder : build.inside(layout.sources())) {
            if (!Files.isDirectory(folder)) {
                throw OffshootException.usage(
                        "The commit has no folder " + job.root().relativize(folder) + ": mend the source folders.");
            }
        }
        requireRunnable(build.classPath());
        return build;
    }

    private JavacBuild(BuildJob job, Layout.ByHand layout) {
        this.job = job;
        this.layout = layout;
        classes = job.root().resolve(".offshoot-build/classes");
        testClasses = classes.resolveSibling("test-classes");
    }

    @Override
    public String name() {
        return layout.name();
    }

    @Override
    public boolean runsTests() {
        return false;
    }

    @Override
    public Built build() throws IOException, BuildFailedException {
        List<Path> sources = inside(layout.sources());
        List<Path> testSources = inside(layout.testSources());

        requireCompiled("build", sources, classes);
        requireCompiled("build-tests", testSources, testClasses);
        var jvm = new BuildModule.TestJvm(
                List.of("-ea"),
                Map.of(),
                job.root(),
                CompiledTests.in(testClasses).concrete().stream()
                        .filter(name -> !name.contains("$"))
                        .toList());
        var module = new BuildModule(
                "project",
                job.root(),
                sources,
                testSources,
                classes,
                testClasses,
                classPath(),
                List.of(),
                StandardCharsets.UTF_8,
                CompiledTests.in(classes).release().orElse(job.jdk().release()),
                jvm);
        List<String> notes = testSources.stream()
                .filter(folder -> !Files.isDirectory(folder))
                .map(folder -> "The commit has no folder " + job.root().relativize(folder)
                        + ": if it has tests, mend test-sources.")
                .toList();
        return new Built(new Project(job.root(), job.jdk().home(), List.of(module)), notes);
    }

    @Override
    public BuildResult check(Set<String> tests, Set<Path> edited, Depth depth) throws IOException {
        Optional<BuildLog> failure =
                compile("check-" + ++checks, inside(layout.testSources()), classes.resolveSibling("check"));
        return failure.map(log -> new BuildResult(reasonIn(log), log.complaintsAbout(edited), Set.of(), Map.of()))
                .orElse(new BuildResult(null, List.of(), Set.of(), Map.of()));
    }

    @Override
    public boolean hasFormatter(Path source) {
        return false;
    }

    @Override
    public Formatted format(Map<Path, byte[]> sources) {
        return new Formatted(Map.of(), null);
    }

    private void requireCompiled(String name, List<Path> folders, Path output)
            throws IOException, BuildFailedException {
        BuildLog log = compile(name, folders, output).orElse(null);
        if (log != null) {
            throw new BuildFailedException(reasonIn(log), log.suspect(), job.log(name));
        }
    }

    private static String reasonIn(BuildLog log) {
        return log.firstCompilerError().orElseGet(log::firstError);
    }

    /** Gives the log if it fails. */
    private Optional<BuildLog> compile(String name, List<Path> folders, Path output) throws IOException {
        Files.createDirectories(inside(List.of(output)).get(0));
        List<String> sources = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            Folders.pathsIn(folder).stream()
                    .map(Path::toString)
                    .filter(file -> file.endsWith(".java") && !file.endsWith("module-info.java"))
                    .forEach(sources::add);
        }
        if (sources.isEmpty()) {
            return Optional.empty();
        }
        List<String> options = new ArrayList<>(List.of(
                "-g",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-d",
                output.toString(),
                "-cp",
                classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        // From 23 on, javac runs no processor unless it is asked to.
        options.addAll(job.jdk().release() >= 23 ? List.of("-proc:full") : List.of());
        options.addAll(job.arguments());
        options.addAll(sources);
        Path file = ArgumentFile.write(Files.createDirectories(job.scratch()).resolve(name), options);
        Command command = job.command(
                List.of(job.jdk().program("javac").toString(), "@" + file),
                Map.of(),
                Stream.concat(Stream.of(file), classPath().stream().filter(entry -> !entry.startsWith(job.root())))
                        .toList(),
                List.of(),
                false);
        return Logged.run(job.sandbox(), command, job.log(name), Deadline.after(LIMIT))
                                .orElse(1)
                        == 0
                ? Optional.empty()
                : Optional.of(BuildLog.read(job.log(name), job.root()));
    }

    /** The source folders are on it for their resources. */
    private List<Path> classPath() throws IOException {
        List<Path> entries = new ArrayList<>(List.of(testClasses, classes));
        for (Path given : layout.classPath()) {
            Path entry = given.isAbsolute() ? given : inside(List.of(given)).get(0);
            boolean jars = entry.getFileName().toString().matches("\\*(\\.jar)?");
            Path existing = jars ? entry.resolveSibling(".").normalize() : entry;
            if (!Files.exists(existing)) {
                throw OffshootException.usage(
                        "The class path names " + given
                                + ", which is not there: mend it, or commit the file. Several entries are a list, such as [lib/*, tools.jar].");
            }
            try (Stream<Path> files =
                    jars ? Files.list(existing).filter(jar -> jar.toString().endsWith(".jar")) : Stream.of(entry)) {
                List<Path> found = files.sorted().toList();
                entries.addAll(given.isAbsolute() ? found : inside(found));
            }
        }
        Stream.concat(inside(layout.testSources()).stream(), inside(layout.sources()).stream())
                .filter(Files::isDirectory)
                .forEach(entries::add);
        return entries;
    }

    private static void requireRunnable(List<Path> classPath) {
        String names =
                classPath.stream().map(entry -> entry.getFileName().toString()).collect(Collectors.joining(" "));
        if (names.contains("junit-jupiter-api")
                && !(names.contains("junit-platform-launcher") && names.contains("junit-jupiter-engine"))) {
            throw OffshootException.usage(
                    "JUnit cannot run from this class path: add junit-jupiter-engine, junit-platform-engine "
                            + "and junit-platform-launcher, or use junit-platform-console-standalone.");
        }
        // From 4.11 on, JUnit's jar lacks it.
        if (names.matches(".*junit-4\\.1[1-9].*") && !names.matches(".*(hamcrest|standalone|mockito-all).*")) {
            throw OffshootException.usage("JUnit 4 cannot run from this class path: add hamcrest-core.");
        }
    }

    private List<Path> inside(List<Path> paths) throws IOException {
        List<Path> resolved =
                paths.stream().map(path -> job.root().resolve(path).normalize()).toList();
        for (Path path : resolved) {
            if (!Folders.holds(job.root(), path)) {
                throw OffshootException.usage(
                        job.root().relativize(path) + " leads out of the repository: give a path within it.");
            }
        }
        return resolved;
    }
}
