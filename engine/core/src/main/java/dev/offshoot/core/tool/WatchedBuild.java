package dev.offshoot.core.tool;

import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Logged;
import dev.offshoot.core.tool.BuildFailedException.Suspect;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds with Maven or Gradle, and reads what Offshoot's watcher within the tool wrote down. */
final class WatchedBuild implements BuildTool {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(30);
    private static final Duration TIME_FOR_TESTS = Duration.ofMinutes(5);

    private final BuildJob job;
    private Dialect dialect;
    private Needs needs;
    private Depth deepest = Depth.EVERYTHING;
    private Duration checkLimit = BUILD_LIMIT;
    private int checks;
    private boolean fetchedAgain;
    private boolean fromCache;
    private boolean plain;
    private @Nullable Failure lastFailure;
    private List<Descriptions.Described> modules = List.of();

    private record Run(
            Path output,
            Path logFile,
            BuildLog log,
            @Nullable Failure failure) {}

    private record Failure(String step, String reason, boolean afterTests) {}

    WatchedBuild(BuildJob job, Dialect dialect) {
        this.job = job;
        this.dialect = dialect;
        needs = job.needs();
    }

    @Override
    public String name() {
        return dialect.name();
    }

    @Override
    public Built build() throws IOException, BuildFailedException {
        Optional<List<Descriptions.Described>> restored = job.cache().restore(job, dialect);
        if (restored.isPresent()) {
            modules = restored.get();
            fromCache = true;
            plain = true;
            checkLimit = TIME_FOR_TESTS.multipliedBy(3);
            return built(List.of());
        }
        var before = new Untouched(job.root());
        List<String> notes = new ArrayList<>();
        Deadline deadline = Deadline.after(BUILD_LIMIT);
        Run run = run("build", dialect.describing(deepest), true, deadline);
        for (Optional<String> note = leaveOutWhatFailed(); note.isPresent(); note = leaveOutWhatFailed()) {
            notes.add(note.get());
            run = run("build", dialect.describing(deepest), true, deadline);
        }
        Failure first = run.failure();
        if (first != null && first.afterTests()) {
            deepest = Depth.TESTS;
            notes.add("The whole build fails without new tests, so they are checked only as far as the tests: "
                    + first.reason() + ".");
            if (dialect.mayStopShort()) {
                run = run("build", dialect.describing(deepest), true, deadline);
                requireSuccess(run);
            }
        } else {
            requireSuccess(run);
        }
        checkLimit = BUILD_LIMIT.minus(deadline.remaining()).multipliedBy(3).plus(TIME_FOR_TESTS);
        modules = new Descriptions(job.root(), dialect.libraries(), job.jdks()).read(run.output());
        if (modules.isEmpty()) {
            throw OffshootException.usage(
                    name() + " built no Java module that can have tests: give the folder of one.");
        }
        plain = before.stillHolds()
                && Compilation.arePlain(
                        modules.stream().map(Descriptions.Described::module).toList(), job.root(), before.files());
        if (plain && notes.isEmpty() && job.jdk().release() == Jdk.ours().release()) {
            job.cache().save(job, dialect, modules, run.output());
        }
        return built(notes);
    }

    private Built built(List<String> notes) {
        Jdk jdk = modules.stream()
                .flatMap(module -> module.jdk().stream())
                .max(Comparator.comparingInt(Jdk::release))
                .orElse(job.jdk());
        return new Built(
                new Project(
                        job.root(),
                        jdk.home(),
                        modules.stream().map(Descriptions.Described::module).toList()),
                notes);
    }

    @Override
    public BuildResult check(Set<String> testClasses, Set<Path> edited, Depth depth) throws IOException {
        List<String> arguments = new ArrayList<>(plain ? dialect.compilingOnlyNewerSources() : List.of());
        // Surefire runs a class that it is given by name, whatever the project's includes and suite files say.
        Set<String> included = testClasses.stream()
                .filter(name -> modules.stream()
                        .noneMatch(module -> edited.stream().anyMatch(source -> module.leavesOut(source, name))))
                .collect(Collectors.toSet());
        arguments.addAll(dialect.checking(included, depth == Depth.TESTS ? depth : deepest));
        // A restored build may have more modules than this commit needs.
        needs = needs.with(edited);
        Run run = run("check-" + ++checks, arguments, false, Deadline.after(checkLimit));
        if (!fetchedAgain && run.failure() != null && run.log().missedADownload()) {
            // A test engine or a style checker is fetched only for a module that has tests, and one may have got its
            // first.
            fetchedAgain = true;
            run("fetch", dialect.describing(deepest), true, Deadline.after(checkLimit));
            return check(testClasses, edited, depth);
        }
        Failure failure = run.failure();
        if (failure != null
                && fromCache
                && !needs.equals(Needs.EVERYTHING)
                && (run.log().missedADownload() || Needs.mayLackAModule(failure.reason()))) {
            // No first build has shown that these modules are enough.
            needs = Needs.EVERYTHING;
            return check(testClasses, edited, depth);
        }
        SurefireReports reports = SurefireReports.in(run.output().resolve(Protocol.REPORTS_FOLDER));
        return failure == null
                ? new BuildResult(null, List.of(), reports.passed(), reports.failed())
                : new BuildResult(
                        failure.reason(), run.log().complaintsAbout(edited), reports.passed(), reports.failed());
    }

    @Override
    public Optional<String> leaveOutWhatFailed() {
        Failure failure = lastFailure;
        Optional<Dialect> lenient =
                failure == null ? Optional.empty() : dialect.without(failure.step(), failure.reason());
        if (failure == null || lenient.isEmpty()) {
            return Optional.empty();
        }
        dialect = lenient.get();
        return Optional.of("A check fails without new tests, and was left out: " + failure.reason() + ".");
    }

    @Override
    public boolean hasFormatter(Path source) {
        return modules.stream()
                .anyMatch(module -> module.holdsTest(source)
                        && !dialect.formatting(module, List.of(source)).isEmpty());
    }

    @Override
    public Formatted format(Map<Path, byte[]> sources) throws IOException {
        Map<Path, byte[]> formatted = new HashMap<>();
        String reason = null;
        try (var swap = new SourceSwap(job.root())) {
            for (Map.Entry<Path, byte[]> source : sources.entrySet()) {
                swap.write(source.getKey(), source.getValue());
            }
            for (Descriptions.Described module : modules) {
                List<Path> own = sources.keySet().stream()
                        .filter(source -> module.holdsTest(source) && hasFormatter(source))
                        .sorted()
                        .toList();
                Failure failure = own.isEmpty() ? null : format(dialect.formatting(module, own));
                if (failure != null) {
                    reason = failure.reason();
                    continue;
                }
                for (Path source : own) {
                    formatted.put(source, swap.read(source));
                }
            }
        }
        return new Formatted(formatted, reason);
    }

    /** A formatter that the build does not run has not been fetched. It runs no test, so it may have the network for that. */
    private @Nullable Failure format(List<String> arguments) throws IOException {
        Run run = run("format", arguments, false, Deadline.after(checkLimit));
        return run.failure() != null && run.log().missedADownload()
                ? run("format", arguments, true, Deadline.after(checkLimit)).failure()
                : run.failure();
    }

    private void requireSuccess(Run run) throws BuildFailedException {
        Failure failure = run.failure();
        if (failure != null) {
            boolean started = Files.exists(run.output().resolve(Protocol.STARTED_FILE));
            Suspect suspect = run.log().suspect();
            throw new BuildFailedException(
                    failure.reason(),
                    suspect == Suspect.UNKNOWN && !started && dialect.isWrapped() ? Suspect.WRAPPER : suspect,
                    run.logFile());
        }
    }

    private Run run(String name, List<String> arguments, boolean network, Deadline deadline) throws IOException {
        Path output = Files.createTempDirectory(Files.createDirectories(job.scratch()), "build-");
        needs.writeTo(output);
        Path logFile = job.log(name);
        OptionalInt status = Logged.run(job.sandbox(), dialect.command(arguments, output, network), logFile, deadline);
        BuildLog log = BuildLog.read(logFile, job.root());
        lastFailure = failure(status, output.resolve(Protocol.FAILURE_FILE), log);
        return new Run(output, logFile, log, lastFailure);
    }

    private @Nullable Failure failure(OptionalInt status, Path file, BuildLog log) throws IOException {
        if (status.isEmpty()) {
            return new Failure("", name() + " ran past its time limit", false);
        }
        if (!Files.exists(file)) {
            return status.getAsInt() == 0 ? null : new Failure("", log.firstError(), false);
        }
        Facts facts = new Facts(file);
        String message = log.tidy(
                facts.text(Protocol.MESSAGE).replaceFirst("^Failed to execute goal .*?on project [^:]*: ", ""));
        String plugin = facts.text(Protocol.PLUGIN);
        String reason = log.firstCompilerError()
                .filter(error -> plugin.contains("compile"))
                .or(log::jvmRefusal)
                .orElse(plugin.isEmpty() ? message : plugin + " says: " + message);
        return new Failure(plugin, reason, facts.flag(Protocol.AFTER_TESTS));
    }
}
