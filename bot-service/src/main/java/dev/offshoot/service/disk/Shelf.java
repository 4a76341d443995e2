package dev.offshoot.service.disk;

import dev.offshoot.service.config.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Lends out the folders that can be made again, mirrors and caches, and clears those that nobody has out. */
@Component
public class Shelf {
    private final Map<Path, Integer> loans = new HashMap<>();
    private final DataFolder data;
    private final Clock clock;

    public Shelf(DataFolder data, Clock clock) {
        this.data = data;
        this.clock = clock;
    }

    /** A folder that is not cleared until this is closed. It may not exist yet. */
    public final class Loan implements AutoCloseable {
        private final AtomicBoolean returned = new AtomicBoolean();
        private final Path folder;

        private Loan(Path folder) {
            this.folder = folder;
        }

        public Path folder() {
            return folder;
        }

        @Override
        public void close() {
            if (!returned.getAndSet(true)) {
                takeBack(folder);
            }
        }
    }

    public synchronized Loan lend(Path folder) {
        loans.merge(folder, 1, Integer::sum);
        return new Loan(folder);
    }

    private synchronized void takeBack(Path folder) {
        folder.toFile().setLastModified(clock.millis());
        loans.computeIfPresent(folder, (same, count) -> count == 1 ? null : count - 1);
    }

    /** Clears what has been unused for so long, and then the least recently used until so many bytes are free. */
    void clear(Duration unusedFor, long freeBytes) throws IOException {
        Instant oldest = clock.instant().minus(unusedFor);
        for (Map.Entry<Path, FileTime> entry : oldestFirst()) {
            if (entry.getValue().toInstant().isBefore(oldest) || data.freeBytes() < freeBytes) {
                clear(entry.getKey());
            }
        }
    }

    /** Moves it away in one step first, so that a crash leaves no half of it in use. */
    public void clear(Path folder) throws IOException {
        Path doomed = folder.resolveSibling(folder.getFileName() + ".cleared");
        DataFolder.discard(doomed);
        synchronized (this) {
            if (loans.containsKey(folder) || !Files.exists(folder)) {
                return;
            }
            Files.move(folder, doomed);
        }
        DataFolder.discard(doomed);
    }

    private synchronized List<Map.Entry<Path, FileTime>> oldestFirst() throws IOException {
        List<Map.Entry<Path, FileTime>> found = new ArrayList<>();
        for (Path place : List.of(data.mirrors(), data.caches())) {
            if (Files.isDirectory(place)) {
                try (Stream<Path> folders = Files.list(place)) {
                    folders.forEach(folder -> found.add(Map.entry(
                            folder, FileTime.fromMillis(folder.toFile().lastModified()))));
                }
            }
        }
        found.sort(Comparator.comparing(Map.Entry::getValue));
        return found;
    }
}
