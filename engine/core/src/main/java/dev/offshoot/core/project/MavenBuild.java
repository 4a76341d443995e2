package dev.offshoot.core.project;

import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.sandbox.Command;
import dev.offshoot.core.sandbox.Jars;
import dev.offshoot.core.sandbox.Logged;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.maven.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds with Maven, watched from within by Offshoot's extension. */
final class MavenBuild implements BuildTool {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(30);
    private static final Duration TIME_FOR_TESTS = Duration.ofMinutes(5);
    private static final String NO_TEST = "OffshootNoClass";

    /** A coverage rule cannot hold when few tests run, and nothing is to be signed or integration-tested. */
    private static final List<String> OPTIONS = List.of(
            "--batch-mode",
            "-Dstyle.color=never",
            "-DfailIfNoTests=false",
            "-Dsurefire.failIfNoSpecifiedTests=false",
            "-Djacoco.skip=true",
            "-Dgpg.skip=true",
            "-Dinvoker.skip=true",
            "-DskipITs");

    private final Sandbox sandbox;
    private final Checkout checkout;
    private final Path reactor;
    private final MavenInstallation maven;
    private final Path scratch;
    private final Path logs;
    private String lastPhase = "verify";
    private Duration checkLimit = BUILD_LIMIT;
    private int checks;
    private boolean fetchedAgain;
    private List<MavenFormatter> formatters = List.of();

    private record Run(
            Path output,
            Path logFile,
            MavenLog log,
            @Nullable Failure failure) {}

    private record Failure(String reason, boolean afterTests) {}

    MavenBuild(Sandbox sandbox, Checkout checkout, Path reactor, MavenInstallation maven, Path scratch, Path logs) {
        this.sandbox = sandbox;
        this.checkout = checkout;
        this.reactor = reactor;
        this.maven = maven;
        this.scratch = scratch;
        this.logs = logs;
    }

    @Override
    public String name() {
        return "Maven";
    }

    @Override
    public Built build() throws IOException {
        List<String> notes = new ArrayList<>();
        Deadline deadline = Deadline.after(BUILD_LIMIT);
        Run run = describe(deadline);
        Failure first = run.failure();
        if (first != null && first.afterTests()) {
            lastPhase = "test";
            notes.add("mvn verify fails without new tests, so they are checked with mvn test: " + first.reason() + ".");
            // The failure kept any later module from being built.
            if (!MavenLayout.elements(reactor.resolve("pom.xml"), "module").isEmpty()) {
                run = describe(deadline);
                requireSuccess(run);
            }
        } else {
            requireSuccess(run);
        }
        checkLimit = BUILD_LIMIT.minus(deadline.remaining()).multipliedBy(3).plus(TIME_FOR_TESTS);
        var described = new MavenModules(checkout.root(), maven.localRepository());
        List<BuildModule> modules = described.read(run.output());
        formatters = described.formatters();
        return new Built(new Project(checkout.root(), Path.of(System.getProperty("java.home")), modules), notes);
    }

    @Override
    public Check check(Set<String> testClasses, Set<Path> edited, Depth depth) throws IOException {
        String tests = testClasses.stream()
                .map(name -> name.replace('.', '/'))
                .sorted()
                .collect(Collectors.joining(","));
        List<String> arguments = List.of(
                "--offline",
                "-Dtest=" + (tests.isEmpty() ? NO_TEST : tests),
                depth == Depth.TESTS ? "test" : lastPhase);
        Run run = run("check-" + ++checks, arguments, false, Deadline.after(checkLimit));
        if (!fetchedAgain && lacksAnEngine(run)) {
            // Surefire fetches its engine only for a module that has a test class, and this one may have got its first.
            fetchedAgain = true;
            run("fetch", withNoTest("test"), true, Deadline.after(checkLimit));
            return check(testClasses, edited, depth);
        }
        SurefireReports reports = SurefireReports.in(run.output().resolve(Protocol.REPORTS_FOLDER));
        Failure failure = run.failure();
        return failure == null
                ? new Check(null, List.of(), reports.passed(), reports.failed())
                : new Check(failure.reason(), run.log().complaintsAbout(edited), reports.passed(), reports.failed());
    }

    @Override
    public boolean hasFormatter(Path source) {
        return formatters.stream().anyMatch(formatter -> formatter.formats(source));
    }

    @Override
    public Formatted format(Map<Path, byte[]> sources) throws IOException {
        Map<Path, byte[]> formatted = new HashMap<>();
        String reason = null;
        try (var swap = new SourceSwap(checkout.root())) {
            for (Map.Entry<Path, byte[]> source : sources.entrySet()) {
                swap.write(source.getKey(), source.getValue());
            }
            for (MavenFormatter formatter : formatters) {
                List<Path> own = sources.keySet().stream()
                        .filter(formatter::formats)
                        .sorted()
                        .toList();
                Failure failure = own.isEmpty() ? null : format(formatter.arguments(own));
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
        List<String> offline = new ArrayList<>(List.of("--offline"));
        offline.addAll(arguments);
        Run run = run("format", offline, false, Deadline.after(checkLimit));
        return run.failure() != null && run.log().missedADownload()
                ? run("format", arguments, true, Deadline.after(checkLimit)).failure()
                : run.failure();
    }

    private Run describe(Deadline deadline) throws IOException {
        return run("build", withNoTest(lastPhase), true, deadline);
    }

    private static List<String> withNoTest(String phase) {
        return List.of("-D" + Protocol.DESCRIBE + "=true", "-Dtest=" + NO_TEST, phase);
    }

    private static boolean lacksAnEngine(Run run) {
        Failure failure = run.failure();
        return failure != null && failure.reason().matches("maven-surefire-plugin.* in offline mode .*");
    }

    private static void requireSuccess(Run run) {
        Failure failure = run.failure();
        String advice = ". Mend that and commit; Maven's output is in " + run.logFile();
        if (failure != null) {
            throw OffshootException.build("The project does not build: " + failure.reason() + advice);
        }
        String refusal = run.log().jvmRefusal().orElse(null);
        if (refusal != null) {
            throw OffshootException.build("The JVM for the project's tests does not start: " + refusal + advice);
        }
    }

    private Run run(String name, List<String> goals, boolean network, Deadline deadline) throws IOException {
        Path output = Files.createTempDirectory(Files.createDirectories(scratch), "maven-");
        Path logFile = Files.createDirectories(logs).resolve(name + ".log");
        OptionalInt status = Logged.run(sandbox, command(goals, output, network), logFile, deadline);
        MavenLog log = MavenLog.read(logFile, checkout.root());
        return new Run(output, logFile, log, failure(status, output.resolve(Protocol.FAILURE_FILE), log));
    }

    private static @Nullable Failure failure(OptionalInt status, Path file, MavenLog log) throws IOException {
        if (status.isEmpty()) {
            return new Failure("Maven ran past its time limit", false);
        }
        if (!Files.exists(file)) {
            return status.getAsInt() == 0 ? null : new Failure(log.firstError(), false);
        }
        Facts facts = new Facts(file);
        String message = log.tidy(
                facts.text(Protocol.MESSAGE).replaceFirst("^Failed to execute goal .*?on project [^:]*: ", ""));
        String plugin = facts.text(Protocol.PLUGIN);
        String reason = log.firstCompilerError()
                .filter(error -> plugin.startsWith("maven-compiler-plugin"))
                .or(log::jvmRefusal)
                .orElse(plugin.isEmpty() ? message : plugin + " says: " + message);
        return new Failure(reason, facts.flag(Protocol.AFTER_TESTS));
    }

    private Command command(List<String> goals, Path output, boolean network) {
        Path extension = Jars.of(Protocol.class);
        List<String> arguments = new ArrayList<>(maven.program());
        arguments.addAll(OPTIONS);
        arguments.add("-Dmaven.ext.class.path=" + extension);
        arguments.add("-Dmaven.repo.local=" + maven.localRepository());
        arguments.add("-D" + Protocol.OUTPUT + "=" + output);
        arguments.addAll(goals);
        Map<String, String> variables = new HashMap<>(maven.variables());
        List<Path> readable = new ArrayList<>(maven.files());
        readable.add(extension);
        readable.addAll(checkout.history());
        List<Path> writable = new ArrayList<>(List.of(checkout.root(), output));
        (network ? writable : readable).addAll(maven.caches());
        if (network) {
            variables.putAll(maven.networkVariables());
        }
        return new Command(arguments, reactor, variables, readable, writable, network);
    }
}
