package dev.offshoot.core.tool;

import dev.offshoot.core.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How a repository is built, as far as its files tell before anything has run. Paths start at its top. */
public sealed interface Layout {
    /** Such as {@code Maven}. */
    String name();

    /** Where the tool starts. */
    Path directory();

    BuildTool toolFor(BuildJob job) throws IOException;

    record OfMaven(Path directory) implements Layout {
        @Override
        public String name() {
            return "Maven";
        }

        @Override
        public BuildTool toolFor(BuildJob job) throws IOException {
            return new WatchedBuild(job, Maven.of(job));
        }
    }

    record OfGradle(Path directory) implements Layout {
        @Override
        public String name() {
            return "Gradle";
        }

        @Override
        public BuildTool toolFor(BuildJob job) throws IOException {
            return new WatchedBuild(job, Gradle.find(job));
        }
    }

    /** Its {@code classPath} is absolute where it lies outside the commit; a name of {@code *} stands for a folder's jars. */
    record ByHand(List<Path> sources, List<Path> testSources, List<Path> classPath) implements Layout {
        @Override
        public String name() {
            return "javac";
        }

        @Override
        public Path directory() {
            return Path.of("");
        }

        @Override
        public BuildTool toolFor(BuildJob job) throws IOException {
            return JavacBuild.of(job, this);
        }
    }

    /** The builds that a folder is part of, Maven's first. */
    static List<Layout> around(Path root, Path folder) throws IOException {
        List<Layout> found = new ArrayList<>();
        MavenLayout.reactorOf(root, folder).ifPresent(reactor -> found.add(new OfMaven(root.relativize(reactor))));
        nearest(root, folder, "settings.gradle")
                .or(() -> nearest(root, folder, "build.gradle"))
                .ifPresent(top -> found.add(new OfGradle(root.relativize(top))));
        return found;
    }

    /** The builds that start up to three folders below one, the nearest first. */
    static List<Layout> below(Path root, Path folder) throws IOException {
        Set<Layout> found = new LinkedHashSet<>();
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder, 4) : Stream.empty()) {
            for (Path file : files.filter(file -> ("/" + folder.relativize(file))
                            .replace('\\', '/')
                            .matches("(?!.*/src/).*/(pom\\.xml|(settings|build)\\.gradle(\\.kts)?)"))
                    .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder()))
                    .toList()) {
                found.addAll(around(root, file.resolveSibling(".").normalize()));
            }
        }
        return List.copyOf(found);
    }

    private static Optional<Path> nearest(Path root, Path folder, String script) {
        return Folders.upFrom(folder, root).stream()
                .filter(above -> Files.exists(above.resolve(script)) || Files.exists(above.resolve(script + ".kts")))
                .findFirst();
    }
}
