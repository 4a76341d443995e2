package dev.offshoot.core.goal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.model.GoalResult.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.objectweb.asm.tree.ClassNode;

/** A one-module project whose sources are in {@code src}, with every line a goal. */
public record Subject(Project project, Program program, Goals goals, List<String> source) {
    private static final Set<Integer> EVERY_LINE =
            IntStream.rangeClosed(1, 20_000).boxed().collect(Collectors.toSet());

    /** Compiles one of the sources under the {@code goal} resource folder. */
    public static Subject fixture(Path root, String name) throws IOException {
        try (InputStream in = Subject.class.getResourceAsStream("/goal/" + name + ".java")) {
            return compiled(root, "src/" + name + ".java", new String(in.readAllBytes(), UTF_8));
        }
    }

    /** A fixture as Eclipse's compiler translates it. */
    public static Subject eclipseFixture(Path root, String name) throws IOException {
        List<String> source = fixture(root.resolve("javac"), name).source();
        String[] arguments = {
            "-17",
            "-g",
            "-proc:none",
            "-nowarn",
            "-cp",
            root.toString(),
            "-d",
            root.resolve("classes").toString(),
            root.resolve("javac/src/" + name + ".java").toString()
        };
        StringWriter errors = new StringWriter();
        boolean compiled = BatchCompiler.compile(arguments, new PrintWriter(errors), new PrintWriter(errors), null);
        assertThat(compiled).as(errors.toString()).isTrue();
        return of(root, source);
    }

    public static Subject compiled(Path root, String path, String source) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, source);
        String classes = root.resolve("classes").toString();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-g", "-proc:none", "-cp", classes, "-d", classes, file.toString());
        assertThat(status).isZero();
        return of(root, source.lines().toList());
    }

    /** The classes of a jar that are under one folder of it. */
    public static Subject unpacked(Path root, Path jar, String folder) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath(folder))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path copy = root.resolve("classes").resolve(entry.toString());
                Files.createDirectories(copy.getParent());
                Files.copy(entry, copy);
            }
        }
        return of(root, List.of());
    }

    /** Whatever is in the {@code classes} folder. */
    public static Subject of(Path root, List<String> source) {
        BuildModule module = new BuildModule(
                "subject",
                root,
                List.of(root.resolve("src")),
                List.of(),
                root.resolve("classes"),
                root.resolve("test-classes"),
                List.of(),
                List.of(),
                UTF_8,
                17,
                new BuildModule.TestJvm(List.of(), Map.of(), root, List.of()));
        Project project = new Project(root, Path.of(System.getProperty("java.home")), List.of(module));
        Program program = Program.of(project);
        return new Subject(project, program, Goals.inChange(project, program, everyLineOf(program)), source);
    }

    public Subject withMutants() {
        return new Subject(project, program, Goals.withMutantsInChange(project, program, everyLineOf(program)), source);
    }

    private static Change everyLineOf(Program program) {
        Map<String, Set<Integer>> lines = new HashMap<>();
        for (ClassNode type : program.classes()) {
            lines.put("src/" + type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile, EVERY_LINE);
        }
        return new Change(lines);
    }

    /** The number of the line whose comment is this word. */
    public int line(String word) {
        return IntStream.rangeClosed(1, source.size())
                .filter(number -> source.get(number - 1).endsWith("// " + word))
                .findFirst()
                .orElseThrow();
    }

    public List<Goal> goalsOn(int line, Kind kind) {
        return goals.all().stream()
                .filter(goal -> goal.line() == line && goal.kind() == kind)
                .toList();
    }

    public Goal lineGoal(String word) {
        return goalsOn(line(word), Kind.LINE).get(0);
    }
}
