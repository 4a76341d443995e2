package dev.offshoot.core.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The text of the product's sources, for what class files do not keep: comments, and the names of constants. */
public final class ProductSources {
    private final Path root;
    private final Map<String, List<String>> lines = new HashMap<>();

    public ProductSources(Path root) {
        this.root = root;
    }

    /** Only ASCII is looked for in them, so any encoding will do. */
    public List<String> linesOf(String path) {
        return lines.computeIfAbsent(path, key -> {
            try {
                return Files.readAllLines(root.resolve(key), StandardCharsets.ISO_8859_1);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
