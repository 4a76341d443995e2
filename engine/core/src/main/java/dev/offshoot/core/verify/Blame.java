package dev.offshoot.core.verify;

import dev.offshoot.model.Import;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces a line of a patched file to the tests that put it there. */
final class Blame {
    private Blame() {}

    static List<NewTest> forLine(Patch patch, List<NewTest> tests, String path, long line) {
        byte[] bytes = patch.files().get(path);
        if (bytes == null || line < 1) {
            return List.of();
        }
        String text = new String(bytes, StandardCharsets.UTF_8)
                .lines()
                .skip(line - 1)
                .findFirst()
                .orElse("")
                .strip();
        return tests.stream()
                .filter(test -> test.path().equals(path))
                .filter(test -> holds(patch.placements().get(test.id()), line) || imports(test, text))
                .toList();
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
