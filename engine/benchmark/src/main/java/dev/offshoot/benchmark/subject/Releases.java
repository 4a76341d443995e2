package dev.offshoot.benchmark.subject;

import dev.offshoot.benchmark.program.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The published sources of libraries. */
public record Releases(Programs programs, Path folder) {
    public static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:";
    private static final String LICENCE = "LICENSE.txt";

    /** A program, with all that it needs in one jar. */
    public Path jar(String artifact, String version) throws IOException {
        Path jar = folder.resolve(artifact.substring(artifact.indexOf(':') + 1) + "-" + version + ".jar");
        download(artifact + ":" + version, jar);
        return jar;
    }

    private void download(String coordinates, Path jar) throws IOException {
        if (!Files.exists(jar)) {
            programs.maven(
                    Files.createDirectories(folder),
                    DEPENDENCY_PLUGIN + "copy",
                    "-Dartifact=" + coordinates,
                    "-DoutputDirectory=" + folder);
        }
    }

    /** The files of a release's {@code main} or {@code test} tree, by their path in a Maven project. */
    Map<String, byte[]> tree(String library, String version, String tree) throws IOException {
        String classifier = tree.equals("main") ? "sources" : "test-sources";
        Path jar =
                folder.resolve(library.substring(library.indexOf(':') + 1) + "-" + version + "-" + classifier + ".jar");
        download(String.join(":", library, version, "jar", classifier), jar);
        Map<String, byte[]> files = new TreeMap<>();
        try (var archive = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    archive.stream().filter(Releases::isOfTheProject).toList()) {
                try (InputStream in = archive.getInputStream(entry)) {
                    files.put(pathOf(entry.getName(), tree), in.readAllBytes());
                }
            }
        }
        return files;
    }

    /** The licence goes back to the top, where tests may read it as a sample text. */
    private static String pathOf(String entry, String tree) {
        return entry.equals("META-INF/" + LICENCE)
                ? LICENCE
                : "src/" + tree + (entry.endsWith(".java") ? "/java/" : "/resources/") + entry;
    }

    private static boolean isOfTheProject(ZipEntry entry) {
        return !entry.isDirectory()
                && !entry.getName()
                        .matches("META-INF/(?!services/|" + LICENCE + ").*|.*module-info\\.java|(.*/)?\\.\\./.*");
    }
}
