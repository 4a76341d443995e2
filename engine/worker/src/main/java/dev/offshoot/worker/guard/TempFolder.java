package dev.offshoot.worker.guard;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * The one folder in which generated inputs may change files. What it held at the start is off limits too: a test that
 * sweeps the temp folder would later sweep the real one.
 */
final class TempFolder {
    private static final int MAX_LINKS = 40;
    private static final Path NULL_DEVICE = Paths.get("/dev/null");

    private final Path root;
    private final Set<String> notOurs = new HashSet<>();

    TempFolder(File folder) {
        try {
            root = resolve(folder.toPath().toAbsolutePath(), MAX_LINKS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String[] names = folder.list();
        if (names != null) {
            notOurs.addAll(Arrays.asList(names));
        }
    }

    /** Whether what a File or Path leads to may change. */
    boolean mayWrite(Object file) {
        try {
            Path target = resolve(pathOf(file), MAX_LINKS);
            return holds(target) || target.equals(NULL_DEVICE);
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    /** Whether a File or Path itself may come or go, whatever it links to. */
    boolean mayReplace(Object file) {
        try {
            Path path = pathOf(file);
            Path parent = path.getParent();
            return parent != null
                    && holds(resolve(parent, MAX_LINKS)
                            .resolve(path.getFileName())
                            .normalize());
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    static boolean isFolder(Object file) {
        return new File(file.toString()).isDirectory();
    }

    private boolean holds(Path real) {
        return real.startsWith(root)
                && !real.equals(root)
                && !notOurs.contains(real.getName(root.getNameCount()).toString());
    }

    private static Path pathOf(Object file) {
        return (file instanceof Path ? (Path) file : Paths.get(file.toString())).toAbsolutePath();
    }

    /** Like {@code toRealPath}, but also for files and link targets that do not exist yet. */
    private static Path resolve(Path path, int linksLeft) throws IOException {
        Path parent = path.getParent();
        if (parent == null || Files.exists(path)) {
            return path.toRealPath();
        }
        Path folder = resolve(parent, linksLeft);
        Path entry = folder.resolve(path.getFileName()).normalize();
        if (!Files.isSymbolicLink(entry)) {
            return entry;
        }
        if (linksLeft == 0) {
            throw new IOException("Too many links in " + path);
        }
        return resolve(folder.resolve(Files.readSymbolicLink(entry)), linksLeft - 1);
    }
}
