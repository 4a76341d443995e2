package dev.offshoot.model;

import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** New tests, written into their files. Reads and writes nothing itself. */
public final class Patch {

    /** Where a test stands in its patched file: lines from 1, both ends included. */
    public record Placement(String path, int firstLine, int lastLine) {}

    private static final Comparator<String> IMPORT_ORDER = Comparator.comparing(
                    (String statement) -> !statement.startsWith("import static "))
            .thenComparing(statement -> statement.replace(";", ""));

    private final Map<String, Insertions> byPath = new TreeMap<>();
    private final Map<String, Placement> placements = new LinkedHashMap<>();

    private Patch() {}

    /**
     * Renders tests. A file that none of them needs is left out.
     *
     * @param originals the unpatched bytes, by path, of each file that has no skeleton
     * @param variants by {@link NewTest#id()}; a test with none is written {@link Variant#AS_FOUND}
     * @throws FormatException if the tests do not fit the files
     */
    public static Patch of(
            List<TestFile> files, List<NewTest> tests, Map<String, byte[]> originals, Map<String, Variant> variants) {
        Patch patch = new Patch();
        tests.stream().collect(Collectors.groupingBy(NewTest::path)).forEach((path, inFile) -> {
            TestFile file = files.stream()
                    .filter(candidate -> candidate.path().equals(path))
                    .findFirst()
                    .orElseThrow(() -> new FormatException("A test goes into " + path + ", which is not listed."));
            patch.write(path, new Insertions(file, originals.get(path)), inFile, variants);
        });
        files.stream()
                .filter(file -> !patch.byPath.containsKey(file.path()) && file.isNeededBy(tests))
                .forEach(file -> patch.byPath.put(file.path(), new Insertions(file, null)));
        return patch;
    }

    private void write(String path, Insertions file, List<NewTest> tests, Map<String, Variant> variants) {
        Map<String, Integer> imports = new TreeMap<>(IMPORT_ORDER);
        for (NewTest test : tests) {
            for (Import needed :
                    variants.getOrDefault(test.id(), Variant.AS_FOUND).imports(test)) {
                imports.putIfAbsent(needed.statement(), needed.afterLine());
            }
        }
        imports.forEach(
                (statement, afterLine) -> file.add(afterLine, statement.lines().toList()));
        for (NewTest test : tests.stream()
                .sorted(Comparator.comparingInt(NewTest::afterLine)
                        .thenComparing(one -> one.form() == NewTest.Form.UPDATE))
                .toList()) {
            if (test.form() == NewTest.Form.UPDATE) {
                placements.put(test.id(), Update.write(file, test, variants.getOrDefault(test.id(), Variant.AS_FOUND)));
                continue;
            }
            List<String> lines = variants.getOrDefault(test.id(), Variant.AS_FOUND)
                    .source(test)
                    .lines()
                    .toList();
            if (!test.form().isRow()) {
                file.add(test.afterLine(), List.of(""));
            }
            int first = file.add(test.afterLine(), lines);
            placements.put(test.id(), new Placement(path, first, first + lines.size() - 1));
        }
        byPath.put(path, file);
    }

    /** The paths that the patch touches, sorted. */
    public Set<String> paths() {
        return Collections.unmodifiableSet(byPath.keySet());
    }

    /** The patched bytes, by path. */
    public Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        byPath.forEach((path, file) -> files.put(path, file.patched()));
        return files;
    }

    /** A unified diff for {@code git apply}, in each file's own encoding; empty when there is no test. */
    public byte[] diff() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byPath.forEach((path, file) -> out.writeBytes(UnifiedDiff.of(path, file.created(), file.diffLines())));
        return out.toByteArray();
    }

    /** Where each test stands, by {@link NewTest#id()}. */
    public Map<String, Placement> placements() {
        return Collections.unmodifiableMap(placements);
    }

    /** The count of lines that the diff adds. */
    public int addedLines() {
        return (int) byPath.values().stream()
                .flatMap(file -> file.diffLines().stream())
                .filter(line -> line.startsWith("+"))
                .count();
    }
}
