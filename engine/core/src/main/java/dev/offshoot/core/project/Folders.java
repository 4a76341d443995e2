package dev.offshoot.core.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the engine, which runs outside the sandbox, from following a project's links out of its tree. */
public final class Folders {
    private Folders() {}

    /** All below it, and itself, sorted. No link is followed. */
    public static Set<Path> pathsIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.collect(Collectors.toCollection(TreeSet::new));
        }
    }

    /** A folder and those above it, up to and with the root. */
    public static List<Path> upFrom(Path folder, Path root) {
        return Stream.iterate(folder, above -> above != null && above.startsWith(root), Path::getParent)
                .toList();
    }

    public static void removeAllBut(Set<Path> kept, Path root) throws IOException {
        for (Path path : new TreeSet<>(pathsIn(root)).descendingSet()) {
            if (!kept.contains(path)) {
                Files.delete(path);
            }
        }
    }

    /** Whether a path, which need not exist yet, really lies in a folder. */
    public static boolean holds(Path folder, Path path) throws IOException {
        Path existing = path.normalize();
        while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = existing.getParent();
        }
        return existing != null
                && Files.exists(existing)
                && existing.toRealPath().startsWith(folder.toRealPath());
    }
}
