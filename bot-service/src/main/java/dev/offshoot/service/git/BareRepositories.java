package dev.offshoot.service.git;

import dev.offshoot.service.config.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/** Repositories in the data folder, kept usable through a crash at any moment. */
public final class BareRepositories {
    private BareRepositories() {}

    public static Repository open(Path folder) throws IOException {
        return new FileRepositoryBuilder().setGitDir(folder.toFile()).setBare().build();
    }

    public static boolean exists(Path folder) {
        return Files.exists(folder.resolve("config"));
    }

    /** It appears whole or not at all. The caller keeps others from making the same one. */
    public static void create(Path folder) throws IOException {
        Path draft = folder.resolveSibling(".new-" + folder.getFileName());
        Trees.delete(draft);
        try (Repository repository = open(draft)) {
            repository.create(true);
        }
        Trees.delete(folder);
        Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Removes the locks and half-received packs of a process that died. Call it before anything uses the repository. */
    public static void recover(Path folder) throws IOException {
        try (Stream<Path> left = Files.find(
                folder,
                Integer.MAX_VALUE,
                (path, attributes) -> attributes.isRegularFile()
                        && folder.relativize(path)
                                .toString()
                                .matches("(?s).*\\.lock|objects.(incoming_|noz|pack.*\\.keep).*"))) {
            for (Path file : left.toList()) {
                Files.delete(file);
            }
        }
    }
}
