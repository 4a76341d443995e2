package dev.offshoot.service.disk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.config.DataFolder;
import dev.offshoot.service.config.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {
    @TempDir
    private Path folder;

    @Test
    void whatIsOldGoesAndThenTheRestIfRoomIsShortButNothingInUse() throws IOException {
        try (DataFolder data = DataFolder.open(folder)) {
            Shelf shelf = new Shelf(data, Clock.systemUTC());
            Path old = aged(data.mirrors().resolve("1.git"), 20);
            Path recent = aged(data.caches().resolve("1"), 3);
            try (Shelf.Loan loan = shelf.lend(aged(data.caches().resolve("2"), 20))) {
                shelf.clear(Duration.ofDays(14), 0);
                assertThat(old).doesNotExist();
                assertThat(recent).exists();

                shelf.clear(Duration.ofDays(14), Long.MAX_VALUE);
                assertThat(recent).doesNotExist();
                assertThat(loan.folder()).exists();
            }
            shelf.clear(Duration.ofDays(14), 0);
            assertThat(data.caches().resolve("2")).exists();
        }
    }

    @Test
    void aTreeDeeperThanAnyPathIsDeleted() throws IOException {
        Path tree = Files.createDirectory(folder.resolve("tree"));
        for (int level = 0; level < 40; level++) {
            Path outer = Files.createDirectory(folder.resolve("outer"));
            Files.move(
                    tree,
                    outer.resolve(
                            (System.getProperty("sun.jnu.encoding").equals("UTF-8") ? "\u6df1" : "ddd").repeat(80)));
            Files.move(outer, tree);
        }

        Trees.delete(tree);

        assertThat(folder).isEmptyDirectory();
    }

    private static Path aged(Path path, int days) throws IOException {
        Files.writeString(Files.createDirectories(path).resolve("file"), "");
        return Files.setLastModifiedTime(path, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }
}
