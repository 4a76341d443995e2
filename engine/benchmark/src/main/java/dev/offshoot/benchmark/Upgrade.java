package dev.offshoot.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * A subject as two commits. The second brings the product to the new release, and leaves the tests as they were.
 *
 * @param changed the numbers of the lines of code that it changes, by the source's path below its root
 */
record Upgrade(Path repository, Map<String, Set<Integer>> changed) {
    private static final String PRODUCT = "src/main/java/";

    /** Builds it in a folder that does not exist yet. */
    static Upgrade of(Subject subject, Releases releases, Programs programs, Path folder) throws IOException {
        Map<String, byte[]> after = releases.tree(subject.library(), subject.to(), "main");
        Map<String, byte[]> before = releases.tree(subject.library(), subject.from(), "main");
        before.keySet().removeIf(path -> !path.matches(subject.changed()));
        after.forEach((path, bytes) -> {
            if (!path.matches(subject.changed())) {
                before.put(path, bytes);
            }
        });
        Map<String, byte[]> tests = releases.tree(subject.library(), subject.from(), "test");
        tests.keySet().removeIf(path -> path.endsWith(".java") && path.matches(subject.skipped()));
        subject.broken().forEach(test -> BrokenTests.remove(test, tests));

        programs.git(Files.createDirectories(folder), "init");
        write(Map.of("pom.xml", subject.pom().getBytes(UTF_8), ".gitignore", "target/\n".getBytes(UTF_8)), folder);
        write(tests, folder);
        commit(before, subject.from(), programs, folder);
        programs.git(folder, "rm", "-r", "--quiet", "src/main");
        commit(after, subject.to(), programs, folder);

        Map<String, Set<Integer>> changed = new TreeMap<>();
        after.forEach((path, bytes) -> {
            if (path.startsWith(PRODUCT)) {
                changed.put(
                        path.substring(PRODUCT.length()),
                        CodeLines.changed(before.getOrDefault(path, new byte[0]), bytes));
            }
        });
        return new Upgrade(folder, changed);
    }

    private static void commit(Map<String, byte[]> product, String version, Programs programs, Path folder)
            throws IOException {
        write(product, folder);
        programs.git(folder, "add", "--all");
        programs.git(folder, "commit", "--message=Release " + version);
    }

    private static void write(Map<String, byte[]> files, Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.write(path, file.getValue());
        }
    }
}
