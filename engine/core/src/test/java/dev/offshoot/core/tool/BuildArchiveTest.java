package dev.offshoot.core.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.offshoot.core.git.Listing;
import dev.offshoot.core.project.Folders;
import dev.offshoot.core.project.Miniature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildArchiveTest {
    private static final BuildArchive.Origin ORIGIN = new BuildArchive.Origin(Map.of("A.java", "1"), "libraries", true);

    @TempDir
    Path folder;

    @Test
    void whatABuildMadeMovesToAnotherCopyButNoLinkAndNoFileThatNamesTheOldOne() throws IOException {
        Path root = folder.resolve("old");
        var project = new Miniature(root);
        project.write("classes/main/a.txt", "made");
        project.write("pom.xml", "committed");
        project.write("report.txt", "in " + root);
        Files.createSymbolicLink(root.resolve("link"), Files.writeString(folder.resolve("secret"), "secret"));
        Path copy = Files.createDirectory(folder.resolve("new"));
        Path output = Files.createDirectory(folder.resolve("read"));

        assertThat(BuildArchive.unpack(pack(project), copy, output)).isEqualTo(ORIGIN);

        assertThat(Folders.pathsIn(copy))
                .filteredOn(Files::isRegularFile)
                .containsExactly(copy.resolve("classes/main/a.txt"));
        assertThat(new Facts(output.resolve("0.module")).text("directory")).isEqualTo(copy.toString());
    }

    @Test
    void aResourceThatNamesItsCopyKeepsTheBuildFromBeingSaved() throws IOException {
        var project = new Miniature(folder.resolve("old"));
        project.write("classes/test/a.properties", "home=" + folder.resolve("old"));

        assertThatIOException().isThrownBy(() -> pack(project)).withMessageContaining("a.properties");
    }

    @Test
    void nothingIsUnpackedOutsideTheCopy() throws IOException {
        Path copy = Files.createDirectory(folder.resolve("new"));
        Path outside = Files.createDirectory(folder.resolve("outside"));
        Files.createSymbolicLink(copy.resolve("link"), outside);
        for (String name : List.of("tree/../outside/a", "tree/link/a", "descriptions/../outside/a")) {
            try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("zip")))) {
                zip.putNextEntry(new ZipEntry(name));
            }
            assertThatIOException().as(name).isThrownBy(() -> BuildArchive.unpack(folder.resolve("zip"), copy, copy));
        }
        assertThat(outside).isEmptyDirectory();
    }

    private Path pack(Miniature project) throws IOException {
        Path root = project.module.directory();
        Path output = Files.createDirectory(folder.resolve("described"));
        Files.writeString(output.resolve("0.module"), "directory=" + root);
        Path file = folder.resolve("zip");
        BuildArchive.pack(
                file,
                root,
                new Listing(new TreeMap<>(Map.of("pom.xml", "2"))),
                List.of(project.module),
                output,
                ORIGIN);
        return file;
    }
}
