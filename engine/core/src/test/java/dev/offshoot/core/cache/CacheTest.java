package dev.offshoot.core.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    record Note(String text) {}

    @TempDir
    Path folder;

    @Test
    void anEntryComesBackOnlyForItsKeyAndRepository() {
        Cache.in(folder, "a").write("note", "key", new Note("kept"));

        assertThat(Cache.in(folder, "a").read("note", "key", Note.class)).contains(new Note("kept"));
        assertThat(Cache.in(folder, "a").read("note", "other", Note.class)).isEmpty();
        assertThat(Cache.in(folder, "b").read("note", "key", Note.class)).isEmpty();
    }

    @Test
    void aDamagedEntryIsAsGoodAsNone() throws IOException {
        Cache cache = Cache.in(folder, "");
        cache.write("note", "key", new Note("kept"));

        for (String damage : List.of("", "null", "{}", "{\"text\":null}", "{\"text\":", "[1]")) {
            Files.writeString(cache.file("note", "key").orElseThrow(), damage);
            assertThat(cache.read("note", "key", Note.class)).as(damage).isEmpty();
        }
    }

    @Test
    void aFailedWriteKeepsTheOldEntryAndLeavesNoPart() {
        Cache cache = Cache.in(folder, "");
        cache.write("note", "key", new Note("kept"));

        cache.fill("note", "key", file -> {
            throw new IOException("No space left");
        });

        assertThat(cache.read("note", "key", Note.class)).contains(new Note("kept"));
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void theLeastRecentlyUsedEntryGoesAndNoFileOfTheUsers() throws IOException {
        Path users = Files.write(folder.resolve("notes-2024"), new byte[999]);
        users.toFile().setLastModified(0);
        var cache = new Cache(folder, "", 250);
        for (String key : List.of("used", "idle")) {
            cache.fill("note", key, file -> Files.write(file, new byte[100]));
            cache.file("note", key).orElseThrow().toFile().setLastModified(1000);
        }
        assertThat(cache.file("note", "used")).isPresent();

        cache.fill("note", "new", file -> Files.write(file, new byte[100]));

        assertThat(Stream.of("used", "idle", "new")
                        .filter(key -> cache.file("note", key).isPresent()))
                .containsExactly("used", "new");
        assertThat(users).exists();
    }
}
