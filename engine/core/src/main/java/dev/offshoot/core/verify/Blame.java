package dev.offshoot.core.verify;

import dev.offshoot.core.patch.ImportGroups;
import dev.offshoot.core.tool.BuildResult;
import dev.offshoot.model.Import;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces a line of a patched file to the tests that put it there. */
final class Blame {
    private Blame() {}

    /** An import that lacks a blank line above it may be the file's own. Then the new ones just before it are at fault. */
    static List<NewTest> forComplaint(Patch patch, List<NewTest> tests, String path, BuildResult.Complaint complaint) {
        boolean ofGroup = ImportGroups.areAskedFor(complaint.message());
        return LongStream.iterate(
                        complaint.line(),
                        line -> line == complaint.line()
                                || (ofGroup && textOf(patch, path, line).startsWith("import ")),
                        line -> line - 1)
                .mapToObj(line -> forLine(patch, tests, path, line))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    static List<NewTest> forLine(Patch patch, List<NewTest> tests, String path, long line) {
        if (!patch.paths().contains(path) || line < 1) {
            return List.of();
        }
        String text = textOf(patch, path, line);
        return tests.stream()
                .filter(test -> test.path().equals(path))
                .filter(test -> holds(patch.placements().get(test.id()), line) || imports(test, text))
                .toList();
    }

    private static String textOf(Patch patch, String path, long line) {
        byte[] bytes = patch.files().get(path);
        return bytes == null || line < 1
                ? ""
                : new String(bytes, StandardCharsets.UTF_8)
                        .lines()
                        .skip(line - 1)
                        .findFirst()
                        .orElse("")
                        .strip();
    }

    /** The blank line before a test is its too. */
    private static boolean holds(Patch.@Nullable Placement place, long line) {
        return place != null && line >= place.firstLine() - 1 && line <= place.lastLine();
    }

    private static boolean imports(NewTest test, String line) {
        Stream<Import> ofValues = test.values().stream()
                .flatMap(value ->
                        value.choices().stream().filter(choice -> choice.value().equals(value.value())))
                .flatMap(choice -> choice.imports().stream());
        return Stream.concat(test.imports().stream(), ofValues)
                .anyMatch(needed -> needed.statement().strip().equals(line));
    }
}
