package dev.offshoot.core.pipeline;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;

/** A temporary folder that is removed however the run ends, Ctrl-C included. */
final class Scratch implements AutoCloseable {
    private static final int ATTEMPTS = 5;

    private final Path folder;
    private final Thread onInterrupt;

    Scratch(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent, "offshoot-").toRealPath();
        onInterrupt = new Thread(() -> {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            remove();
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    Path folder(String name) throws IOException {
        return Files.createDirectory(folder.resolve(name));
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException expected) {
            // The JVM is ending, and the hook has begun.
        }
    }

    /** More than once, because a thread or a process that is just ending may still write there. */
    private synchronized void remove() {
        for (int attempt = 0; attempt < ATTEMPTS && Files.exists(folder); attempt++) {
            try {
                Files.walkFileTree(folder, new Remover());
            } catch (IOException expected) {
                // A file came or went during the walk.
            }
        }
    }

    private static final class Remover extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            directory.toFile().setWritable(true);
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            Files.deleteIfExists(file);
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            // A folder that a test locked; the next attempt can enter it.
            if (!Files.isSymbolicLink(file)) {
                file.toFile().setReadable(true);
                file.toFile().setExecutable(true);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path directory, IOException failure) {
            directory.toFile().delete();
            return FileVisitResult.CONTINUE;
        }
    }
}
