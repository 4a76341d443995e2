package dev.offshoot.core.tool;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.CompiledTests;
import dev.offshoot.core.project.Folders;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;

/**
 * Turns what the watcher within a build wrote into modules. The project's own code ran beside it, and later sandboxes show whatever
 * is named here, so no path is believed that the build could not see itself.
 */
final class Descriptions {
    private static final List<String> DEFAULT_INCLUDES =
            List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
    private static final List<String> DEFAULT_EXCLUDES = List.of("**/*$*");
    private static final Pattern NOT_FOR_WORKERS = Pattern.compile("-javaagent:[^=]*jacoco[^/=]*(=.*)?|[@$]\\{[^}]*}");

    private final Path root;
    private final List<Path> visible;
    private final List<Path> jdks;

    /**
     * A module, and what only its build tool needs to know of it.
     *
     * @param plugins in Maven, each with the id of an execution that holds its settings; in Gradle, the tasks that format
     * @param jdk the toolchain of its tests, where the build names one
     * @param included whether a test class of this name passes its includes and excludes
     */
    record Described(BuildModule module, Map<String, String> plugins, Optional<Jdk> jdk, Predicate<String> included) {
        boolean holdsTest(Path source) {
            return module.testSourceRoots().stream().anyMatch(source::startsWith);
        }

        /** Whether this source is that of a test class, which the project's own build would not run. */
        boolean leavesOut(Path source, String className) {
            String topLevel = ClassNames.topLevel(className);
            return holdsTest(source)
                    && source.endsWith(topLevel.replace('.', '/') + ".java")
                    && !included.test(topLevel);
        }
    }

    Descriptions(Path root, List<Path> libraries, List<Path> jdks) throws IOException {
        this.root = root;
        this.jdks = jdks;
        this.visible = new ArrayList<>(List.of(root, Path.of("/usr")));
        for (Path folder : Stream.concat(libraries.stream(), jdks.stream())
                .filter(Files::exists)
                .toList()) {
            visible.add(folder.toRealPath());
        }
    }

    List<Described> read(Path output) throws IOException {
        Map<String, List<Facts>> runsOfModule = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(output)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(Protocol.MODULE_FILE)) {
                    Facts run = new Facts(file);
                    runsOfModule
                            .computeIfAbsent(run.text(Protocol.DIRECTORY), any -> new ArrayList<>())
                            .add(run);
                }
            }
        }
        List<Described> modules = new ArrayList<>();
        for (List<Facts> runs : runsOfModule.values()) {
            Facts first = runs.get(0);
            // Only an installed JDK: the engine itself may come to run on it.
            Optional<Jdk> jdk = Optional.of(first.text(Protocol.JAVA_HOME))
                    .filter(home -> !home.isEmpty())
                    .flatMap(home -> Jdk.at(Path.of(home)))
                    .flatMap(named -> jdks.stream()
                            .flatMap(home -> Jdk.at(home).stream())
                            .filter(installed -> installed.release() == named.release())
                            .findFirst());
            modules.add(new Described(module(runs), first.map(Protocol.PLUGINS), jdk, includedBy(runs)));
        }
        return modules;
    }

    /** Of several runs of Surefire, the first that is not skipped says how tests are started. */
    private BuildModule module(List<Facts> runs) throws IOException {
        Facts facts = runs.stream()
                .filter(run -> !run.flag(Protocol.SKIPPED))
                .findFirst()
                .orElse(runs.get(0));
        Path directory = inside(root, facts.text(Protocol.DIRECTORY));
        Path classes = inside(directory, facts.text(Protocol.CLASSES));
        Path testClasses = inside(directory, facts.text(Protocol.TEST_CLASSES));
        // A module with no product code, or no tests, has no such folder.
        Files.createDirectories(classes);
        Files.createDirectories(testClasses);
        Set<Path> classPath = new LinkedHashSet<>(List.of(testClasses, classes));
        classPath.addAll(libraries(directory, facts.list(Protocol.DEPENDENCIES)));
        CompiledTests compiled = CompiledTests.in(testClasses);
        Path workingDirectory = inside(directory, facts.text(Protocol.WORKING_DIRECTORY));
        Files.createDirectories(workingDirectory);
        List<String> tests = compiled.concrete().stream()
                .filter(includedBy(runs))
                .filter(name -> !compiled.isInAny(name, facts.list(Protocol.EXCLUDED_GROUPS)))
                .toList();
        BuildModule.TestJvm jvm =
                new BuildModule.TestJvm(jvmArguments(facts), facts.map(Protocol.ENVIRONMENT), workingDirectory, tests);
        for (Path agent : jvm.agents()) {
            if (!tests.isEmpty() && !isVisible(agent)) {
                throw OffshootException.usage("The options for the tests' JVM name the agent " + agent
                        + ", which is in neither the project nor the build's cache: make it a dependency.");
            }
        }
        String encoding = facts.text(Protocol.ENCODING);
        return new BuildModule(
                facts.text(Protocol.NAME),
                directory,
                sourceRoots(directory, facts, Protocol.SOURCE_ROOTS),
                sourceRoots(directory, facts, Protocol.TEST_SOURCE_ROOTS),
                classes,
                testClasses,
                List.copyOf(classPath),
                libraries(directory, facts.list(Protocol.LAUNCHER)),
                encoding.isEmpty() ? Charset.defaultCharset() : Charset.forName(encoding),
                (compiled.release().isPresent() ? compiled : CompiledTests.in(classes))
                        .release()
                        .orElse(8),
                jvm);
    }

    private static Predicate<String> includedBy(List<Facts> runs) {
        List<TestListResolver> filters = runs.stream()
                .filter(run -> !run.flag(Protocol.SKIPPED))
                .map(Descriptions::filter)
                .toList();
        return name ->
                filters.stream().anyMatch(filter -> filter.shouldRun(TestListResolver.toClassFileName(name), null));
    }

    private static TestListResolver filter(Facts run) {
        List<String> includes = run.list(Protocol.INCLUDES);
        List<String> excludes = run.list(Protocol.EXCLUDES);
        return new TestListResolver(
                includes.isEmpty() ? DEFAULT_INCLUDES : includes, excludes.isEmpty() ? DEFAULT_EXCLUDES : excludes);
    }

    private static List<String> jvmArguments(Facts facts) {
        List<String> arguments = new ArrayList<>();
        if (facts.flag(Protocol.ASSERTIONS)) {
            arguments.add("-ea");
        }
        arguments.addAll(splitArgLine(facts.text(Protocol.ARG_LINE)));
        facts.list(Protocol.JVM_ARGUMENTS).stream()
                .filter(NOT_FOR_WORKERS.asMatchPredicate().negate())
                .forEach(arguments::add);
        facts.map(Protocol.SYSTEM_PROPERTIES).forEach((name, value) -> arguments.add("-D" + name + "=" + value));
        return List.copyOf(arguments);
    }

    /** Splits as a shell would, and leaves out a coverage agent and placeholders that nothing filled. */
    static List<String> splitArgLine(String line) {
        return ShellWords.in(line).stream()
                .filter(NOT_FOR_WORKERS.asMatchPredicate().negate())
                .toList();
    }

    private List<Path> sourceRoots(Path directory, Facts facts, String key) throws IOException {
        Path generated = directory.resolve(facts.text(Protocol.BUILD_DIRECTORY)).normalize();
        List<Path> roots = new ArrayList<>();
        for (String name : facts.list(key)) {
            Path folder = directory.resolve(name).normalize();
            // A module's first test will make its folder.
            boolean inside = Files.isDirectory(folder)
                    ? folder.toRealPath().startsWith(root)
                    : key.equals(Protocol.TEST_SOURCE_ROOTS) && roots.isEmpty() && folder.startsWith(root);
            if (inside && !folder.startsWith(generated) && !roots.contains(folder)) {
                roots.add(folder);
            }
        }
        return List.copyOf(roots);
    }

    private List<Path> libraries(Path directory, List<String> names) throws IOException {
        List<Path> libraries = new ArrayList<>();
        for (String name : names) {
            Path path = directory.resolve(name).normalize();
            if (isVisible(path)) {
                libraries.add(path);
            }
        }
        return List.copyOf(libraries);
    }

    private boolean isVisible(Path path) throws IOException {
        return Files.exists(path) && visible.stream().anyMatch(path.toRealPath()::startsWith);
    }

    private Path inside(Path directory, String name) throws IOException {
        Path path = directory.resolve(name).normalize();
        if (!Folders.holds(root, path)) {
            throw OffshootException.usage(
                    "The build uses " + name + ", which is outside the repository: configure a folder within it.");
        }
        return path;
    }
}
