package dev.offshoot.core.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.offshoot.core.patch.ImportGroups;
import dev.offshoot.core.patch.Reformatted;
import dev.offshoot.core.patch.TestWriter;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.tool.BuildResult;
import dev.offshoot.core.tool.BuildTool;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.TestFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Lays out the new methods and their imports as the project's own tools want them. */
record Formatting(GenerationInput in, TestWriter writer) {

    private interface Formatter {
        Map<Path, byte[]> format(Map<Path, byte[]> sources) throws IOException;
    }

    /** The same tests in the same order. The writer's new files are formatted too, unless this fails. */
    List<NewTest> apply(List<NewTest> tests, List<String> notes) {
        return laidOut(tests, in.buildTool()::hasFormatter, sources -> {
            in.progress().stage("Running the project's formatter");
            BuildTool.Formatted result = in.buildTool().format(sources);
            if (result.failure() != null) {
                notes.add("The project's formatter did not run on the new tests: " + result.failure() + ".");
            }
            return result.sources();
        });
    }

    /** Likewise, with the blank lines between imports that a style check asked for. */
    List<NewTest> withImportGroups(List<NewTest> tests, List<BuildResult.Complaint> complaints) {
        Map<Path, List<String>> asked = complaints.stream()
                .filter(complaint -> ImportGroups.areAskedFor(complaint.message()))
                .collect(Collectors.groupingBy(
                        BuildResult.Complaint::file,
                        Collectors.mapping(BuildResult.Complaint::message, Collectors.toList())));
        return laidOut(
                tests,
                asked::containsKey,
                sources -> sources.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                source -> ImportGroups.parted(
                                                new String(source.getValue(), ISO_8859_1),
                                                asked.getOrDefault(source.getKey(), List.of()))
                                        .getBytes(ISO_8859_1))));
    }

    private List<NewTest> laidOut(List<NewTest> tests, Predicate<Path> wanted, Formatter formatter) {
        List<NewTest> methods = tests.stream()
                .filter(test -> test.form() == NewTest.Form.METHOD && wanted.test(resolve(test.path())))
                .toList();
        if (methods.isEmpty()) {
            return tests;
        }
        try {
            Map<String, NewTest> byId = format(methods, formatter);
            return tests.stream()
                    .map(test -> byId.getOrDefault(test.id(), test))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Map<String, NewTest> format(List<NewTest> methods, Formatter formatter) throws IOException {
        Map<String, byte[]> originals = new HashMap<>();
        for (TestFile file : writer.files()) {
            if (file.skeleton() == null) {
                originals.put(file.path(), Files.readAllBytes(resolve(file.path())));
            }
        }
        Map<Path, byte[]> sources = new HashMap<>();
        Patch.of(writer.files(), methods, originals, Map.of())
                .files()
                .forEach((path, bytes) -> sources.put(resolve(path), bytes));
        Map<Path, byte[]> formatted = formatter.format(sources);
        Map<String, NewTest> byId = new HashMap<>();
        List<TestFile> files = new ArrayList<>();
        for (TestFile file : writer.files()) {
            byte[] bytes = formatted.get(resolve(file.path()));
            if (bytes != null) {
                List<NewTest> inFile = methods.stream()
                        .filter(test -> test.path().equals(file.path()))
                        .toList();
                read(file, originals.getOrDefault(file.path(), new byte[0]), bytes, inFile)
                        .ifPresent(reformatted -> {
                            files.add(reformatted.file());
                            inFile.forEach(test -> byId.put(test.id(), reformatted.of(test)));
                        });
            }
        }
        // Last, since the unformatted tests would not fit these files.
        files.forEach(writer::replace);
        return byId;
    }

    private static Optional<Reformatted> read(TestFile file, byte[] original, byte[] formatted, List<NewTest> tests) {
        Charset charset = Charset.forName(file.charset());
        return SourceFile.parse(file.path(), new String(formatted, charset), charset)
                .map(parsed -> new Reformatted(file, new String(original, charset), parsed, tests));
    }

    private Path resolve(String path) {
        return in.project().root().resolve(path);
    }
}
