package dev.offshoot.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.change.Changes;
import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.instrument.Overlay;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.sandbox.Logged;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.worker.Holes;
import dev.offshoot.worker.verify.SuiteMain;
import dev.offshoot.worker.verify.SuiteMain.Mode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs each project's whole test suite with no agent and with each of ours, and lists the tests
 * whose results differ. It is not part of the build; docs/concolic.md gives the command.
 */
class AgentsBenchmark {
    private static final Duration LONGEST_SUITE = Duration.ofHours(1);

    private final Sandbox sandbox = Sandboxes.best();
    private final List<Mode> agents = Stream.of(
                    System.getProperty("agents", "FAST,TRACING,VERIFYING").split(",", -1))
            .map(Mode::valueOf)
            .toList();
    private final int secondsATest = Integer.getInteger("secondsATest", 120);
    private final Predicate<String> chosen =
            Pattern.compile(System.getProperty("classes", "")).asPredicate();

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> noAgentChangesAResult() {
        String projects = System.getProperty("projects", "");
        assertThat(projects)
                .as("-Dprojects, the git repositories with commas between")
                .isNotEmpty();
        return Stream.of(projects.split(",", -1)).map(project -> dynamicTest(project, () -> check(Path.of(project))));
    }

    private void check(Path repository) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "project");
        var site = new Builder.Site(
                sandbox,
                System.getenv(),
                folder.resolve("build"),
                folder.resolve("logs"),
                Cache.NONE,
                Progress.silent());
        Project project = new Builder(site, Revisions.ofHead(repository, null), BuildOptions.NONE, Set.of())
                .build()
                .project();
        Program program = Program.of(project);
        Goals goals = Goals.withMutantsInChange(project, program, Changes.everything(project, PathFilter.ALL));
        Path overlay = folder.resolve("overlay");
        Overlay.write(program, goals, overlay);
        System.out.println(repository + ": " + goals.all().size() + " goals and mutants, in " + sandbox.describe());
        assertThat(project.modules())
                .as("modules with chosen test classes")
                .anyMatch(module -> !classesOf(module).isEmpty());
        List<String> differences = new ArrayList<>();
        for (BuildModule module : project.modules()) {
            if (!classesOf(module).isEmpty()) {
                Map<String, String> plain = run(Mode.PLAIN, project, module, overlay);
                assertThat(plain).as("the results of " + module.name()).isNotEmpty();
                for (Mode mode : agents) {
                    differences.addAll(differences(plain, mode, run(mode, project, module, overlay)));
                }
            }
        }
        differences.forEach(System.out::println);
        assertThat(differences).isEmpty();
    }

    private List<String> classesOf(BuildModule module) {
        return module.testJvm().testClasses().stream().filter(chosen).sorted().toList();
    }

    private static List<String> differences(Map<String, String> plain, Mode mode, Map<String, String> other) {
        return Stream.concat(plain.keySet().stream(), other.keySet().stream())
                .distinct()
                .filter(name -> !SuiteMain.REWRITTEN.equals(other.get(name)))
                .filter(name -> !plain.getOrDefault(name, "").equals(other.get(name)))
                .map(name -> "%s: PLAIN %s, %s %s"
                        .formatted(name, plain.getOrDefault(name, "absent"), mode, other.getOrDefault(name, "absent")))
                .toList();
    }

    /** The results by name. */
    private Map<String, String> run(Mode mode, Project project, BuildModule module, Path overlay) throws IOException {
        Path folder = Files.createTempDirectory(scratch, mode.name());
        Path log = folder.resolve("log");
        long start = System.nanoTime();
        var status = Logged.run(
                sandbox, command(mode, project, module, overlay, folder), log, Deadline.after(LONGEST_SUITE));
        assertThat(status).as(() -> mode + " printed last: " + endOf(log)).hasValue(0);
        Map<String, String> results = new TreeMap<>();
        for (String line : Files.readAllLines(folder.resolve("results"))) {
            int tab = line.lastIndexOf('\t');
            results.put(line.substring(0, tab), line.substring(tab + 1));
        }
        System.out.printf(
                "  %s, %s, %d s: %s%n",
                module.name(),
                mode,
                Duration.ofNanos(System.nanoTime() - start).toSeconds(),
                results.values().stream()
                        .collect(Collectors.groupingBy(result -> result, TreeMap::new, Collectors.counting())));
        return results;
    }

    private Command command(Mode mode, Project project, BuildModule module, Path overlay, Path folder)
            throws IOException {
        BuildModule.TestJvm jvm = module.testJvm();
        Path worker = Jars.of(Holes.class);
        List<Path> classPath = Stream.of(module.testClassPath(), module.launcherClassPath(), List.of(worker))
                .flatMap(List::stream)
                .toList();
        List<String> arguments =
                new ArrayList<>(List.of(project.javaHome().resolve("bin/java").toString()));
        if (mode != Mode.PLAIN) {
            arguments.add("-javaagent:" + worker);
        }
        arguments.addAll(jvm.arguments());
        arguments.addAll(List.of(
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
                "-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                SuiteMain.class.getName(),
                mode.name(),
                Files.write(folder.resolve("classes"), classesOf(module)).toString(),
                folder.resolve("results").toString(),
                overlay.toString(),
                module.testClasses().toString(),
                String.valueOf(secondsATest)));
        List<Path> readable = Stream.of(classPath, jvm.agents(), List.of(overlay, project.javaHome()))
                .flatMap(List::stream)
                .filter(path -> !path.startsWith(project.root()))
                .toList();
        return new Command(
                arguments, jvm.workingDirectory(), jvm.environment(), readable, List.of(project.root(), folder), false);
    }

    private static String endOf(Path log) {
        try {
            String text = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            return text.substring(Math.max(0, text.length() - 2_000));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
