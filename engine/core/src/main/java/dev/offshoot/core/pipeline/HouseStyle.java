package dev.offshoot.core.pipeline;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.patch.Reformatted;
import dev.offshoot.core.patch.TestWriter;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildTool;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The last touches to verified tests, before the project's own build judges them: a method becomes a row where it can,
 * and the project's formatter lays out the rest.
 */
record HouseStyle(GenerationInput in, TestWriter writer, Verifier verifier, Goals goals) {
    private static final Duration TIME_FOR_ROWS = Duration.ofSeconds(30);

    /** The same tests in the same order. The writer's new files are formatted too. */
    List<NewTest> apply(List<NewTest> tests, List<String> notes) {
        try {
            return formatted(withRows(tests), notes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A row runs with all the others of its test, so only the method that it replaces shows what it covers alone. */
    private List<NewTest> withRows(List<NewTest> tests) {
        List<NewTest> rows =
                tests.stream().flatMap(test -> writer.asRows(test).stream()).toList();
        if (rows.isEmpty()) {
            return tests;
        }
        in.progress().stage("Verifying the tests that can be rows");
        Map<String, BitSet> covered = verifier.measure(writer.files(), rows, Deadline.after(TIME_FOR_ROWS))
                .covered();
        return tests.stream()
                .map(test -> writer.asRows(test)
                        .filter(row -> covers(covered.get(row.id()), test))
                        .orElse(test))
                .toList();
    }

    private boolean covers(@Nullable BitSet covered, NewTest test) {
        return covered != null
                && covered.stream()
                        .mapToObj(index -> goals.all().get(index).id())
                        .toList()
                        .containsAll(test.goals());
    }

    private List<NewTest> formatted(List<NewTest> tests, List<String> notes) throws IOException {
        Path root = in.project().root();
        List<NewTest> methods = tests.stream()
                .filter(test -> test.form() == NewTest.Form.METHOD)
                .filter(test -> in.buildTool().hasFormatter(root.resolve(test.path())))
                .toList();
        if (methods.isEmpty()) {
            return tests;
        }
        in.progress().stage("Running the project's formatter");
        Map<String, byte[]> originals = new HashMap<>();
        for (TestFile file : writer.files()) {
            if (file.skeleton() == null) {
                originals.put(file.path(), Files.readAllBytes(root.resolve(file.path())));
            }
        }
        Map<Path, byte[]> sources = new HashMap<>();
        Patch.of(writer.files(), methods, originals, Map.of())
                .files()
                .forEach((path, bytes) -> sources.put(root.resolve(path), bytes));
        BuildTool.Formatted result = in.buildTool().format(sources);
        if (result.failure() != null) {
            notes.add("The project's formatter did not run on the new tests: " + result.failure() + ".");
        }
        Map<String, NewTest> byId = new HashMap<>();
        for (TestFile file : writer.files()) {
            byte[] bytes = result.sources().get(root.resolve(file.path()));
            if (bytes != null) {
                List<NewTest> inFile = methods.stream()
                        .filter(test -> test.path().equals(file.path()))
                        .toList();
                adopt(file, originals.getOrDefault(file.path(), new byte[0]), bytes, inFile)
                        .forEach(test -> byId.put(test.id(), test));
            }
        }
        return tests.stream().map(test -> byId.getOrDefault(test.id(), test)).toList();
    }

    private List<NewTest> adopt(TestFile file, byte[] original, byte[] formatted, List<NewTest> tests) {
        Charset charset = Charset.forName(file.charset());
        return SourceFile.parse(file.path(), new String(formatted, charset), charset)
                .map(parsed -> {
                    var reformatted = new Reformatted(file, new String(original, charset), parsed, tests);
                    writer.replace(reformatted.file());
                    return tests.stream().map(reformatted::of).toList();
                })
                .orElse(tests);
    }
}
