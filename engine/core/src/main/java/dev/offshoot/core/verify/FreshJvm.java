package dev.offshoot.core.verify;

import dev.offshoot.core.bytecode.ClassNames;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.project.BuildModule;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.ClassPathJar;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.sandbox.Logged;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.sandbox.ShortLivedJvm;
import dev.offshoot.core.verify.Result.Ending;
import dev.offshoot.worker.verify.VerifierMain;
import dev.offshoot.worker.verify.VerifierMain.Luck;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jacoco.agent.rt.RT;

/** Runs compiled tests in fresh JVMs with no network. A JVM that a test ends or spoils is followed by another. */
final class FreshJvm {
    private static final Duration LIMIT_OF_A_STEP = Duration.ofSeconds(20);
    private static final Duration LIMIT_OF_A_START = Duration.ofSeconds(60).plus(VerifierMain.LIMIT_OF_A_CONTEXT);
    private static final long MOST_BYTES_OF_RESULTS = 256L << 20;

    private final Sandbox sandbox;
    private final Project project;
    private final BuildModule module;
    private final Goals goals;
    private final Path scratch;
    private final List<Path> inFront;
    private final List<String> elsewhere;
    private final Luck luck;

    /** What all the JVMs of a module have in common. */
    record Place(Sandbox sandbox, Project project, BuildModule module, Goals goals, Path scratch) {}

    /**
     * Starts none yet.
     *
     * @param inFront folders of classes that hide the project's own
     * @param elsewhere the options of {@link Elsewhere}, or none for a JVM like this machine's
     */
    FreshJvm(Place place, List<Path> inFront, List<String> elsewhere, Luck luck) {
        this.sandbox = place.sandbox();
        this.project = place.project();
        this.module = place.module();
        this.goals = place.goals();
        this.scratch = place.scratch();
        this.inFront = inFront;
        this.elsewhere = elsewhere;
        this.luck = luck;
    }

    /** One result for each step. */
    List<Result> run(List<PlanStep> steps, Deadline deadline) {
        List<Result> results = new ArrayList<>();
        try {
            while (results.size() < steps.size() && !deadline.expired()) {
                results.addAll(runOneJvm(steps.subList(results.size(), steps.size()), deadline));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        while (results.size() < steps.size()) {
            results.add(Result.of(Ending.OUT_OF_TIME, ""));
        }
        return results;
    }

    /** The results of the first steps: at least one, unless time is up. */
    private List<Result> runOneJvm(List<PlanStep> steps, Deadline deadline) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "jvm-");
        Path log = folder.resolveSibling(folder.getFileName() + ".log");
        Files.write(
                folder.resolve("plan"),
                steps.stream()
                        .map(step ->
                                step.mode() + " " + step.framework() + " " + step.className() + " " + step.method())
                        .toList());
        Duration limit = steps.stream()
                .map(step -> step.mode() == Mode.VALUES ? VerifierMain.LIMIT_OF_A_CLASS : LIMIT_OF_A_STEP)
                .reduce(LIMIT_OF_A_START, Duration::plus);
        boolean measures = steps.stream().anyMatch(step -> step.mode() == Mode.MEASURE);
        Logged.run(sandbox, command(folder, measures), log, deadline.atMost(limit));
        Path file = folder.resolve("results");
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            String why = "nothing ran (" + opening(log) + ")";
            return deadline.expired()
                    ? List.of()
                    : steps.stream().map(step -> Result.of(Ending.NO_JVM, why)).toList();
        }
        List<Result> results = read(file, steps.size());
        boolean gaveUp = !results.isEmpty() && results.get(results.size() - 1).ending() == Ending.GUARD_TRIPPED;
        if (results.size() < steps.size() && !gaveUp && !deadline.expired()) {
            results.add(Result.of(Ending.GUARD_TRIPPED, "it hangs, or crashes the JVM"));
        }
        return results;
    }

    private List<Result> read(Path file, int most) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return ResultsReader.read(in, most, MOST_BYTES_OF_RESULTS, goals::coveredBy);
        }
    }

    private Command command(Path folder, boolean measures) throws IOException {
        Path worker = Jars.of(VerifierMain.class);
        Path jacoco = Jars.of(RT.class);
        List<Path> classPath = new ArrayList<>(inFront);
        classPath.addAll(module.testClassPath());
        classPath.addAll(module.launcherClassPath());
        List<String> options =
                new ArrayList<>(ShortLivedJvm.optionsBefore(module.testJvm().arguments()));
        options.add("-XX:-UsePerfData");
        if (!module.testJvm().sizesHeap()) {
            options.add("-Xmx1g");
        }
        if (measures) {
            options.add("-javaagent:" + jacoco + "=output=none,dumponexit=false,includes=" + classesWithGoals());
        }
        options.add("-javaagent:" + worker);
        options.addAll(elsewhere);
        if (luck == Luck.CONTRARY) {
            options.addAll(otherPaths(folder));
        }
        options.addAll(module.testJvm().arguments());
        options.add("-Djava.io.tmpdir="
                + Files.createDirectories(folder.resolve(luck == Luck.CONTRARY ? "other/temp" : "tmp")));
        options.addAll(List.of("-cp", ClassPathJar.write(folder, classPath).toString(), VerifierMain.class.getName()));
        options.add(0, project.javaHome().resolve("bin/java").toString());
        Files.write(
                folder.resolve("plan.classpath"),
                classPath.stream().map(Path::toString).toList());
        options.addAll(List.of(
                folder.resolve("plan").toString(),
                folder.resolve("results").toString(),
                Long.toString(LIMIT_OF_A_STEP.toMillis()),
                luck.name()));

        List<Path> readable = new ArrayList<>(classPath);
        readable.addAll(List.of(project.root(), worker, jacoco));
        readable.addAll(module.testJvm().agents());
        Path buildFolder = module.buildFolder();
        return new Command(
                options,
                module.testJvm().workingDirectory(),
                module.testJvm().environment(),
                readable,
                buildFolder.equals(module.directory()) ? List.of(folder) : List.of(folder, buildFolder),
                false);
    }

    /** Another user, and the same working directory under another name. */
    private List<String> otherPaths(Path folder) throws IOException {
        List<String> options = new ArrayList<>(
                List.of("-Duser.name=somebody", "-Duser.home=" + Files.createDirectory(folder.resolve("somebody"))));
        try {
            options.add("-Duser.dir="
                    + Files.createSymbolicLink(
                            folder.resolve("another-checkout"), module.testJvm().workingDirectory()));
        } catch (IOException | UnsupportedOperationException expected) {
            // Windows lets few users make links.
        }
        return options;
    }

    /** Instrumenting only these saves time, unless there are very many. */
    private String classesWithGoals() {
        List<String> patterns = goals.all().stream()
                .map(goal -> ClassNames.topLevel(goal.method().owner().replace('/', '.')) + "*")
                .distinct()
                .toList();
        return patterns.isEmpty() || patterns.size() > 200 ? "*" : String.join(":", patterns);
    }

    private static String opening(Path log) throws IOException {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.contains("warning:"))
                .limit(2)
                .collect(Collectors.joining(" "));
    }
}
