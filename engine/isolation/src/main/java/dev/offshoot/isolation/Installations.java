package dev.offshoot.isolation;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Programs that are installed on this machine. */
public final class Installations {
    private Installations() {}

    public static Optional<Path> onPath(String program, Map<String, String> environment) {
        return Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** An installation's folder, and what its links lead to: distributions keep parts of a JDK or of Maven in /etc. */
    public static List<Path> filesOf(Path home) {
        Set<Path> found = new TreeSet<>(Set.of(home));
        try {
            collect(home.toRealPath(), found, new TreeSet<>());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(found);
    }

    private static void collect(Path folder, Set<Path> found, Set<Path> visited) throws IOException {
        if (!visited.add(folder)) {
            return;
        }
        found.add(folder);
        List<Path> links;
        try (Stream<Path> paths = Files.find(folder, 5, (path, attributes) -> attributes.isSymbolicLink())) {
            links = paths.filter(Files::exists).toList();
        }
        for (Path link : links) {
            Path target = link.toRealPath();
            if (!target.startsWith(folder)) {
                found.add(link.resolveSibling(Files.readSymbolicLink(link)).normalize());
                collect(target, found, visited);
            }
        }
    }

    /** The start script of the Gradle in {@code GRADLE_HOME}, or else on the {@code PATH}, with links followed. */
    public static Optional<Path> gradle(Map<String, String> environment) throws IOException {
        Optional<Path> found = Optional.of(Path.of(environment.getOrDefault("GRADLE_HOME", ""), "bin", "gradle"))
                .filter(script -> script.isAbsolute() && Files.isRegularFile(script))
                .or(() -> onPath("gradle", environment));
        return found.isEmpty() ? found : Optional.of(found.get().toRealPath());
    }
}
