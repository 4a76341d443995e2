package dev.offshoot.core.tool;

import dev.offshoot.core.project.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Puts some sources into the scratch copy for a while. Closing it undoes that, and whatever a tool did to other sources. */
final class SourceSwap implements AutoCloseable {
    private final Path root;
    private final Set<Path> swapped = new HashSet<>();
    private final Map<Path, Saved> saved = new HashMap<>();

    private record Saved(ByteBuffer bytes, FileTime modified) {}

    SourceSwap(Path root) throws IOException {
        this.root = root;
        try (Stream<Path> files = Files.find(
                root,
                Integer.MAX_VALUE,
                (path, attributes) ->
                        attributes.isRegularFile() && path.toString().endsWith(".java"))) {
            for (Path file : files.toList()) {
                saved.put(file, new Saved(ByteBuffer.wrap(Files.readAllBytes(file)), Files.getLastModifiedTime(file)));
            }
        }
    }

    void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(contained(file).resolveSibling(".").normalize());
        swapped.add(file);
        Files.write(file, bytes);
    }

    byte[] read(Path file) throws IOException {
        return Files.readAllBytes(contained(file));
    }

    @Override
    public void close() throws IOException {
        for (Path file : swapped) {
            if (!saved.containsKey(file)) {
                Files.deleteIfExists(contained(file));
            }
        }
        for (Map.Entry<Path, Saved> entry : saved.entrySet()) {
            Path file = entry.getKey();
            Saved was = entry.getValue();
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    || !ByteBuffer.wrap(read(file)).equals(was.bytes())) {
                write(file, was.bytes().array());
                // So that the next build does not compile it again.
                Files.setLastModifiedTime(file, was.modified());
            }
        }
    }

    private Path contained(Path file) throws IOException {
        if (!Folders.holds(root, file)) {
            throw new IOException("The build made " + root.relativize(file) + " a link out of the project");
        }
        return file;
    }
}
