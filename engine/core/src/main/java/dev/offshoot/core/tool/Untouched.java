package dev.offshoot.core.tool;

import dev.offshoot.core.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The files of a folder at one moment, to tell later whether any was rewritten. */
final class Untouched {
    private final Map<Path, Long> times = new HashMap<>();

    Untouched(Path root) throws IOException {
        Folders.pathsIn(root).stream()
                .filter(file ->
                        Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && !file.startsWith(root.resolve(".git")))
                .forEach(file -> times.put(file, file.toFile().lastModified()));
    }

    Set<Path> files() {
        return times.keySet();
    }

    boolean stillHolds() {
        return times.entrySet().stream().allMatch(file -> file.getKey().toFile().lastModified() == file.getValue());
    }
}
