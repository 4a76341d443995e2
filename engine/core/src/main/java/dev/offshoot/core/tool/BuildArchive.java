package dev.offshoot.core.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.core.git.Listing;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Folders;
import dev.offshoot.maven.Protocol;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The files that a build added to its copy of a commit, and the descriptions of its modules, in one zip file. */
final class BuildArchive {
    private static final long MOST_BYTES = 256L << 20;
    private static final String TREE = "tree/";
    private static final String DESCRIPTIONS = "descriptions/";
    private static final String SOURCES = "sources";
    private static final String ABOUT = "about";

    /** The next copy lies elsewhere. */
    private static final String THE_ROOT = "\u0001root";

    /**
     * What it was built from.
     *
     * @param sources the ids of their contents, by path
     * @param libraries a digest of them
     * @param complete whether it has every module
     */
    record Origin(Map<String, String> sources, String libraries, boolean complete) {}

    private BuildArchive() {}

    /** @throws IOException also when it is too large, or would not work in another folder */
    static void pack(Path file, Path root, Listing committed, List<BuildModule> modules, Path output, Origin origin)
            throws IOException {
        try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            long bytes = 0;
            for (Path made : Folders.pathsIn(root)) {
                String name = root.relativize(made).toString().replace('\\', '/');
                if (!Files.isRegularFile(made, LinkOption.NOFOLLOW_LINKS)
                        || committed.ids().containsKey(name)
                        || isOnlyTheTools(name)) {
                    continue;
                }
                bytes += Files.size(made);
                require(bytes <= MOST_BYTES, name);
                byte[] content = Files.readAllBytes(made);
                if (new String(content, UTF_8).contains(root.toString())) {
                    require(
                            modules.stream()
                                    .flatMap(module -> module.testClassPath().stream())
                                    .noneMatch(made::startsWith),
                            name);
                } else {
                    zip.putNextEntry(new ZipEntry(TREE + name));
                    zip.write(content);
                }
            }
            for (Path description : Folders.pathsIn(output)) {
                if (description.toString().endsWith(Protocol.MODULE_FILE)) {
                    try (InputStream in = Files.newInputStream(description, LinkOption.NOFOLLOW_LINKS)) {
                        put(
                                zip,
                                DESCRIPTIONS + description.getFileName(),
                                replaced(read(in), root.toString(), THE_ROOT));
                    }
                }
            }
            put(zip, SOURCES, origin.sources());
            put(zip, ABOUT, Map.of("libraries", origin.libraries(), "complete", String.valueOf(origin.complete())));
        }
    }

    /** Overwrites nothing, and follows no link out of the copy. */
    static Origin unpack(Path file, Path root, Path output) throws IOException {
        Map<String, Map<String, String>> facts = new HashMap<>();
        try (var zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                String name = entry.getName();
                try (InputStream in = zip.getInputStream(entry)) {
                    if (name.startsWith(TREE)) {
                        Files.copy(in, placeIn(root, name.substring(TREE.length())));
                    } else if (name.startsWith(DESCRIPTIONS)) {
                        try (OutputStream out =
                                Files.newOutputStream(placeIn(output, name.substring(DESCRIPTIONS.length())))) {
                            write(replaced(read(in), THE_ROOT, root.toString()), out);
                        }
                    } else {
                        facts.put(name, read(in));
                    }
                }
            }
        }
        Map<String, String> about = facts.getOrDefault(ABOUT, Map.of());
        return new Origin(
                facts.getOrDefault(SOURCES, Map.of()),
                about.getOrDefault("libraries", ""),
                Boolean.parseBoolean(about.get("complete")));
    }

    /** Their notes on what is up to date would be wrong in another copy. */
    private static boolean isOnlyTheTools(String name) {
        return name.matches("(.*/)?(\\.git|\\.gradle|maven-status|build/tmp)/.*");
    }

    private static Path placeIn(Path folder, String name) throws IOException {
        Path place = folder.resolve(name).normalize();
        require(place.startsWith(folder) && Folders.holds(folder, place), name);
        Files.createDirectories(place.resolveSibling(".").normalize());
        return place;
    }

    private static Map<String, String> replaced(Map<String, String> facts, String from, String to) {
        facts.replaceAll((key, value) -> value.replace(from, to));
        return facts;
    }

    private static void put(ZipOutputStream zip, String name, Map<String, String> facts) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        write(facts, zip);
    }

    private static void write(Map<String, String> facts, OutputStream out) throws IOException {
        var properties = new Properties();
        properties.putAll(facts);
        properties.store(out, null);
    }

    private static Map<String, String> read(InputStream in) throws IOException {
        var properties = new Properties();
        properties.load(in);
        Map<String, String> facts = new HashMap<>();
        properties.stringPropertyNames().forEach(key -> facts.put(key, properties.getProperty(key)));
        return facts;
    }

    private static void require(boolean holds, String name) throws IOException {
        if (!holds) {
            throw new IOException(name + " cannot be kept");
        }
    }
}
