package dev.offshoot.service.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** Folders that a stranger's code may have filled. No link in them is followed. */
public final class Trees {
    private static final long BLOCK_BYTES = 4096;
    private static final int LONG_PATH_BYTES = 2_000;

    private Trees() {}

    /** Each entry counts as a block at least, so that empty files are not free. */
    public static long bytesIn(Path root) throws IOException {
        var total = new AtomicLong();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                total.addAndGet(Math.max(BLOCK_BYTES, attributes.size()));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path gone, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
        return total.get();
    }

    /** Also where folders were made unreadable, or nested deeper than a path can name. */
    public static void delete(Path root) throws IOException {
        if (!Files.isDirectory(root, NOFOLLOW_LINKS)) {
            Files.deleteIfExists(root);
            return;
        }
        Deque<Path> full = new ArrayDeque<>();
        Deque<Path> emptied = new ArrayDeque<>();
        for (Path folder = opened(root); folder != null; folder = full.poll()) {
            if (root.relativize(folder).toString().getBytes(UTF_8).length > LONG_PATH_BYTES) {
                folder = Files.move(folder, root.resolve(UUID.randomUUID().toString()));
            }
            emptied.push(folder);
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
                for (Path entry : entries) {
                    if (Files.isDirectory(entry, NOFOLLOW_LINKS)) {
                        full.push(opened(entry));
                    } else {
                        Files.deleteIfExists(entry);
                    }
                }
            }
        }
        for (Path folder : emptied) {
            Files.deleteIfExists(folder);
        }
    }

    private static Path opened(Path folder) {
        folder.toFile().setReadable(true);
        folder.toFile().setWritable(true);
        folder.toFile().setExecutable(true);
        return folder;
    }
}
