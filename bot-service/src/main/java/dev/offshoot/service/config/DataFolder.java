package dev.offshoot.service.config;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folder that holds all of the service's files. One process holds it at a time. */
public final class DataFolder implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);

    private final Path root;
    private final FileChannel lock;
    private final String identity;

    private DataFolder(Path root, FileChannel lock) throws IOException {
        this.root = root;
        this.lock = lock;
        Path file = root.resolve("identity");
        if (!Files.exists(file) || Files.size(file) == 0) {
            Files.writeString(file, UUID.randomUUID().toString());
        }
        identity = Files.readString(file).strip();
    }

    /** Creates the folder if need be, locks it, and clears what an earlier process left half done. */
    public static DataFolder open(Path folder) {
        Path root = folder.toAbsolutePath().normalize();
        if (root.toString().contains(";")) {
            throw new StartupException("The data folder's path cannot hold a semicolon. Give another with --data.");
        }
        try {
            createPrivate(root);
            DataFolder data = new DataFolder(root, locked(root));
            discard(root.resolve("work"));
            return data;
        } catch (IOException e) {
            throw new StartupException("Cannot write to the folder " + root + ". Give another with --data.", e);
        }
    }

    private static void createPrivate(Path root) throws IOException {
        if (Files.isDirectory(root)) {
            if (!Files.exists(root.resolve("lock"))) {
                requireEmpty(root);
            }
            return;
        }
        Files.createDirectories(root);
        if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** The service deletes what it takes for its own scratch files, so it must not adopt someone's folder. */
    private static void requireEmpty(Path root) throws IOException {
        try (Stream<Path> entries = Files.list(root)) {
            if (entries.anyMatch(entry -> !entry.endsWith("lost+found") && !entry.endsWith(".DS_Store"))) {
                throw new StartupException(root + " holds other files. Give a new or empty folder with --data.");
            }
        }
    }

    private static FileChannel locked(Path root) throws IOException {
        FileChannel channel =
                FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        String inUse = "Another Offshoot is using " + root + ". Stop it, or give another folder with --data.";
        try {
            if (channel.tryLock() != null) {
                return channel;
            }
        } catch (OverlappingFileLockException e) {
            channel.close();
            throw new StartupException(inUse, e);
        }
        channel.close();
        throw new StartupException(inUse);
    }

    /** Names this installation among those that share a database. */
    public String identity() {
        return identity;
    }

    public Path database() {
        return root.resolve("database").resolve("offshoot");
    }

    public Path hostedRepositories() {
        return root.resolve("repositories");
    }

    public Path mirrors() {
        return root.resolve("mirrors");
    }

    public Path log() {
        return root.resolve("logs").resolve("service.log");
    }

    public Path caches() {
        return root.resolve("caches");
    }

    public long freeBytes() throws IOException {
        return Files.getFileStore(root).getUsableSpace();
    }

    /** A new empty folder, which the caller gives to {@link #discard}. */
    public Path newScratch() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(root.resolve("work")), "job");
    }

    public static void discard(Path scratch) {
        try {
            Trees.delete(scratch);
        } catch (IOException e) {
            LOG.warn("Could not delete {}; the next start tries again", scratch, e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
