package dev.offshoot.benchmark.subject;

import dev.offshoot.benchmark.program.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * A subject as two commits. The first is tagged {@code base}, and the second changes only the product.
 *
 * @param changed the numbers of the lines of code that it changes, by the source's path below its root
 */
public record Upgrade(Path repository, Map<String, Set<Integer>> changed, Programs programs) {
    public static final String PRODUCT = "src/main/java/";

    /** Builds it in a folder that does not exist yet. */
    public static Upgrade of(Trees trees, Programs programs, Path folder) throws IOException {
        Map<String, Set<Integer>> changed = new TreeMap<>();
        trees.after().forEach((path, bytes) -> {
            if (path.startsWith(PRODUCT)) {
                changed.put(
                        path.substring(PRODUCT.length()),
                        CodeLines.changed(trees.before().getOrDefault(path, new byte[0]), bytes));
            }
        });
        changed.values().removeIf(Set::isEmpty);
        var upgrade = new Upgrade(Files.createDirectories(folder), changed, programs);
        programs.git(folder, "init");
        upgrade.write(trees.common());
        upgrade.commit(trees.before());
        programs.git(folder, "tag", "base");
        for (String path : trees.before().keySet()) {
            Files.delete(folder.resolve(path));
        }
        upgrade.commit(trees.after());
        return upgrade;
    }

    public void commit(Map<String, byte[]> files) throws IOException {
        write(files);
        programs.git(repository, "add", "--all");
        programs.git(repository, "commit", "--message=Change the product");
    }

    public void write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = repository.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.write(path, file.getValue());
        }
    }

    /** Back to the last commit, with nothing built. */
    public void reset() throws IOException {
        programs.git(repository, "reset", "--hard");
        programs.git(repository, "clean", "-dfx");
    }
}
