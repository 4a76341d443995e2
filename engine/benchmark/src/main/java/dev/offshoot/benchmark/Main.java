package dev.offshoot.benchmark;

import dev.offshoot.benchmark.pace.Pushes;
import dev.offshoot.benchmark.pace.Rate;
import dev.offshoot.benchmark.pace.Scale;
import dev.offshoot.benchmark.peers.Chart;
import dev.offshoot.benchmark.peers.Peers;
import dev.offshoot.benchmark.peers.Result;
import dev.offshoot.benchmark.peers.Table;
import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.subject.Releases;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.sandbox.Sandboxes;
import dev.offshoot.isolation.Jdk;
import dev.offshoot.model.config.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the parts of the benchmark, one program at a time. */
@Command(
        name = "engine/benchmark/run",
        description = "Measures the engine and its peers on upgrades of real libraries.",
        sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;
    private static final String RATE = "rate";

    /** What can be left out. */
    enum Part {
        ONE_SHOT,
        EVOSUITE,
        MAINTAINERS,
        MUTANTS,
        PUSHES,
        SCALE
    }

    @Option(
            names = "--subjects",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Of the large cli, csv, codec, text and validator; the commit-sized cli-help, validator-email,"
                            + " validator-digits and text-damerau; and rate. Default: all.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--without",
            split = ",",
            paramLabel = "PART",
            description = "Leave out some of one_shot, evosuite, maintainers, mutants, pushes and scale.")
    List<Part> without = new ArrayList<>();

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            description = "For each run on a large subject. Default: ${DEFAULT-VALUE}.")
    String budget = "120s";

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many random seeds, from 0. Default: ${DEFAULT-VALUE}.")
    int seeds = 1;

    @Option(
            names = "--variant",
            paramLabel = "NAME=OPTIONS",
            description = "Also with these options, as in 'alone=--algorithms refine'. May be repeated.")
    Map<String, String> variants = new LinkedHashMap<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Gets a folder for this benchmark. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("target/benchmark");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this.")
    boolean help;

    private final Map<String, String> tables = new LinkedHashMap<>();

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        List<String> known = Stream.of(
                        Subject.large().stream().map(Subject::name),
                        Subject.commits().stream().map(Subject.Commit::name),
                        Stream.of(RATE))
                .flatMap(Function.identity())
                .toList();
        Optional<Duration> time = Durations.parse(budget, ChronoUnit.SECONDS);
        if (!known.containsAll(names)
                || seeds < 1
                || time.isEmpty()
                || !variants.keySet().stream().allMatch(name -> name.matches("[a-z\\d][\\w.-]*"))) {
            return refuse("Give subjects from " + String.join(",", known)
                    + ", a budget such as 120s, at least one seed, and each variant a name in lower case.");
        }
        Optional<Sandbox> sandbox = Sandboxes.bubblewrap();
        if (sandbox.isEmpty()) {
            return refuse("Generated tests and mutants run only in a sandbox: install bubblewrap.");
        }
        Jdk jdk8 = Jdk.installed(System.getenv()).stream()
                .filter(jdk -> jdk.release() == 8 && has(Part.EVOSUITE))
                .findFirst()
                .orElse(null);
        if (jdk8 == null && has(Part.EVOSUITE) && Subject.large().stream().anyMatch(subject -> wants(subject.name()))) {
            return refuse("EvoSuite needs JDK 8: name its folder in " + Jdk.VARIABLE + ", or give --without evosuite.");
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(out.toAbsolutePath()), "run-");
        try {
            measure(
                    new Programs(
                            Path.of(System.getProperty("offshoot.home")), folder.resolve("last.log"), sandbox.get()),
                    time.get(),
                    jdk8,
                    folder);
        } catch (IOException e) {
            System.err.println(e.getMessage());
            return FAILED;
        }
        System.out.println(
                String.join("\n", tables.values()) + "\nThe tables, the plot and each patch are in " + folder);
        return 0;
    }

    private void measure(Programs programs, Duration time, @Nullable Jdk jdk8, Path folder) throws IOException {
        var releases = new Releases(programs, out.toAbsolutePath().resolve("releases"));
        if (has(Part.ONE_SHOT)) {
            variants.putIfAbsent("one-shot", "--strategy one-shot");
        }
        var peers =
                new Peers(programs, releases, time, seeds, variants, jdk8, has(Part.MAINTAINERS), has(Part.MUTANTS));
        List<Result> results = new ArrayList<>();
        for (Subject subject :
                Subject.large().stream().filter(one -> wants(one.name())).toList()) {
            results.addAll(peers.measure(subject, folder.resolve(subject.name())));
            Files.writeString(folder.resolve("coverage.svg"), Chart.of(results));
            save("peers", Table.of(results), folder);
        }
        var pushes = new Pushes(programs, releases, time);
        var scale = new Scale(programs, releases);
        for (Subject.Commit commit :
                Subject.commits().stream().filter(one -> wants(one.name())).toList()) {
            if (has(Part.PUSHES)) {
                pushes.measure(commit, folder.resolve(commit.name()));
                save("pushes", pushes.tables(), folder);
            }
            if (has(Part.SCALE)) {
                scale.measure(commit, folder.resolve(commit.name()));
                save("scale", scale.table(), folder);
            }
        }
        if (wants(RATE)) {
            save(RATE, Rate.measure(programs, folder.resolve(RATE)), folder);
        }
    }

    /** After each subject, so that a later failure loses none. */
    private void save(String part, String table, Path folder) throws IOException {
        tables.put(part, table);
        Files.writeString(folder.resolve("results.md"), String.join("\n", tables.values()));
    }

    private boolean wants(String subject) {
        return names.isEmpty() || names.contains(subject);
    }

    private boolean has(Part part) {
        return !without.contains(part);
    }

    private static int refuse(String advice) {
        System.err.println(advice);
        return WRONG_USAGE;
    }
}
