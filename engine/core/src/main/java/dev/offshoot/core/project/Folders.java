package dev.offshoot.core.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Keeps the engine, which runs outside the sandbox, from following a project's links out of its tree. */
public final class Folders {
    private Folders() {}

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
