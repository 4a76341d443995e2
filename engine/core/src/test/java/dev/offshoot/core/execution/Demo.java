package dev.offshoot.core.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.model.Framework;
import dev.offshoot.model.GoalResult;
import dev.offshoot.worker.Holes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * The project under the {@code execution} resource folder, compiled, with every line of {@code Calc} a goal.
 *
 * <p>The properties {@code demo.jdk} and {@code demo.libraries} (a folder of jars) run it on another JDK or JUnit.
 */
final class Demo {
    static final List<Path> JUNIT3 =
            List.of(Path.of("target/dependency/junit3.jar").toAbsolutePath());

    private static final Path SOURCES = Path.of("src/test/resources/execution").toAbsolutePath();
    private static final Path JDK = Path.of(System.getProperty("demo.jdk", System.getProperty("java.home")));

    final Path root;
    final Program program;
    final Goals goals;
    private final Path folder;
    private final List<Path> libraries;

    Demo(Path folder) throws IOException {
        this.folder = folder;
        root = folder.resolve("the project");
        libraries = findLibraries();
        Files.createDirectories(root.resolve("src/demo"));
        Files.copy(SOURCES.resolve("main/Calc.java"), root.resolve("src/demo/Calc.java"));
        compile("main", root.resolve("classes"));
        Project project = project(module(libraries, List.of()));
        program = Program.of(project);
        Set<Integer> lines = IntStream.range(1, 1000).boxed().collect(Collectors.toSet());
        goals = Goals.inChange(project, program, new Change(Map.of("src/demo/Calc.java", lines)));
        Overlay.write(program, goals, folder.resolve("overlay"));
    }

    static Candidate jupiter(String template, Object... values) {
        return new Candidate("demo.JupiterShell", Framework.JUPITER, template, List.of(values));
    }

    Demo withTests() throws IOException {
        compile("test", root.resolve("test-classes"));
        return this;
    }

    Demo withShells() throws IOException {
        compile("shells", folder.resolve("shells"));
        return this;
    }

    List<Path> libraries() {
        return libraries;
    }

    Workers workers() {
        return workers(libraries, List.of("-Ddemo.flag=on"));
    }

    Workers workers(List<Path> jars, List<String> jvmArguments) {
        BuildModule module = module(jars, jvmArguments);
        return new Workers(
                Sandboxes.best(),
                project(module),
                module,
                folder.resolve("overlay"),
                folder.resolve("shells"),
                folder.resolve("scratch"));
    }

    /** The line of {@code Calc} whose comment is this word. */
    int line(String word) throws IOException {
        List<String> source = Files.readAllLines(SOURCES.resolve("main/Calc.java"));
        return IntStream.rangeClosed(1, source.size())
                .filter(number -> source.get(number - 1).endsWith("// " + word))
                .findFirst()
                .orElseThrow();
    }

    /** The index of that line's goal. */
    int goal(String word) throws IOException {
        int line = line(word);
        return goals.all().stream()
                .filter(goal -> goal.line() == line && goal.kind() == GoalResult.Kind.LINE)
                .mapToInt(Goal::index)
                .findFirst()
                .orElseThrow();
    }

    private Project project(BuildModule module) {
        return new Project(root, JDK, List.of(module));
    }

    private BuildModule module(List<Path> jars, List<String> jvmArguments) {
        List<Path> classPath = new ArrayList<>(List.of(root.resolve("test-classes"), root.resolve("classes")));
        classPath.addAll(jars);
        return new BuildModule(
                "demo",
                root,
                List.of(root.resolve("src")),
                List.of(),
                root.resolve("classes"),
                root.resolve("test-classes"),
                classPath,
                List.of(),
                UTF_8,
                8,
                new BuildModule.TestJvm(jvmArguments, Map.of("DEMO_VARIABLE", "set"), root, List.of()));
    }

    private void compile(String sources, Path output) throws IOException {
        String classPath = Stream.concat(Stream.of(root.resolve("classes"), Jars.of(Holes.class)), libraries.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(List.of("--release", "8", "-g", "-proc:none", "-Xlint:-options"));
        arguments.addAll(List.of("-cp", classPath, "-d", output.toString()));
        filesIn(SOURCES.resolve(sources)).forEach(file -> arguments.add(file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    private static List<Path> findLibraries() throws IOException {
        String others = System.getProperty("demo.libraries");
        if (others != null) {
            return filesIn(Path.of(others));
        }
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .filter(jar -> jar.getFileName()
                        .toString()
                        .matches("(junit|opentest4j|apiguardian|jspecify|hamcrest|mockito|byte-buddy|objenesis).*"))
                .toList();
    }

    private static List<Path> filesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        }
    }
}
