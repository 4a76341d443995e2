package dev.offshoot.core.cache;

import dev.offshoot.core.sandbox.Jars;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * A folder of entries, each named for what it was made from. A run only saves time by it: an entry that is missing,
 * damaged or cannot be written is no error. Entries are replaced in one step, so runs may share the folder.
 */
public final class Cache {
    public static final Cache NONE = new Cache(null, "", 0);

    private static final long MOST_BYTES = 1L << 30;
    private static final int MOST_ENTRIES = 500;
    private static final Pattern OURS = Pattern.compile("[a-z]+-\\p{XDigit}{32}(\\d*\\.part)?");

    private final @Nullable Path folder;
    private final String owner;
    private final long mostBytes;

    /** Fills a file. */
    public interface Filler {
        void fill(Path file) throws IOException;
    }

    Cache(@Nullable Path folder, String owner, long mostBytes) {
        this.folder = folder;
        this.owner = owner;
        this.mostBytes = mostBytes;
    }

    /** The repository sets its entries apart from those of others in the same folder. */
    public static Cache in(Path folder, String repository) {
        // Another build of Offshoot may mean something else by an entry.
        File engine = Jars.of(Cache.class).toFile();
        return new Cache(folder, Digest.of(Stream.of(repository, engine.length(), engine.lastModified())), MOST_BYTES);
    }

    /** The user's own, where such folders go on this system. */
    public static Path usualFolder(Map<String, String> environment) {
        Path given = Path.of(environment.getOrDefault("XDG_CACHE_HOME", ""));
        return (given.isAbsolute() ? given : Path.of(System.getProperty("user.home"), ".cache")).resolve("offshoot");
    }

    public boolean isOn() {
        return folder != null;
    }

    public Optional<Path> file(String kind, String key) {
        return pathOf(kind, key)
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .filter(file -> file.toFile().setLastModified(System.currentTimeMillis()) || Files.isReadable(file));
    }

    public <T> Optional<T> read(String kind, String key, Class<T> type) {
        try {
            return file(kind, key).map(file -> Lazy.JSON.readValue(file, type));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    public void write(String kind, String key, Record value) {
        fill(kind, key, file -> Files.write(file, Lazy.JSON.writeValueAsBytes(value)));
    }

    public void fill(String kind, String key, Filler filler) {
        Path entry = pathOf(kind, key).orElse(null);
        if (entry == null || folder == null) {
            return;
        }
        try {
            Path part = Files.createTempFile(
                    Files.createDirectories(folder), entry.getFileName().toString(), ".part");
            try {
                filler.fill(part);
                Files.move(part, entry, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(part);
            }
            evict(folder);
        } catch (IOException expected) {
            // The next run does the work again.
        }
    }

    private Optional<Path> pathOf(String kind, String key) {
        return Optional.ofNullable(folder).map(top -> top.resolve(kind + "-" + Digest.of(Stream.of(owner, key))));
    }

    /** Those used longest ago go first. */
    private void evict(Path top) throws IOException {
        record Entry(Path file, long used, long bytes) {}
        List<Entry> entries;
        try (Stream<Path> files = Files.list(top)) {
            entries = files.filter(
                            file -> OURS.matcher(file.getFileName().toString()).matches())
                    .map(file -> new Entry(
                            file, file.toFile().lastModified(), file.toFile().length()))
                    .sorted(Comparator.comparingLong(Entry::used).reversed())
                    .toList();
        }
        long bytes = 0;
        for (int i = 0; i < entries.size(); i++) {
            bytes += entries.get(i).bytes();
            if (bytes > mostBytes || i >= MOST_ENTRIES) {
                Files.deleteIfExists(entries.get(i).file());
            }
        }
    }

    private static final class Lazy {
        static final JsonMapper JSON = JsonMapper.builder()
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                .build();
    }
}
