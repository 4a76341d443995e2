package dev.offshoot.benchmark;

import dev.offshoot.model.ReportJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs every variant with every random seed on every subject, one at a time. */
@Command(
        name = "engine/benchmark/run",
        description = "Measures the engine on upgrades of real libraries.",
        sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    @Option(
            names = "--subjects",
            split = ",",
            paramLabel = "NAME",
            description = "Of cli, csv, codec, text and validator. Default: all.")
    List<String> names = new ArrayList<>();

    @Option(names = "--budget", paramLabel = "TIME", description = "For each run. Default: ${DEFAULT-VALUE}.")
    String budget = "120s";

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many random seeds, from 0. Default: ${DEFAULT-VALUE}.")
    int seeds = 1;

    @Option(
            names = "--variant",
            paramLabel = "NAME=OPTIONS",
            description = "Also with these options, as in 'one-shot=--strategy one-shot'. May be repeated.")
    Map<String, String> others = new LinkedHashMap<>();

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

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        List<Subject> all = Subject.all();
        List<String> known = all.stream().map(Subject::name).toList();
        if (!known.containsAll(names)
                || seeds < 1
                || !others.keySet().stream().allMatch(name -> name.matches("(?!default$)\\w[\\w.-]*"))) {
            System.err.println("Give subjects from " + String.join(",", known)
                    + ", at least one seed, and each variant a plain name of its own.");
            return WRONG_USAGE;
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(out.toAbsolutePath()), "run-");
        var programs = new Programs(Path.of(System.getProperty("offshoot.home")), folder.resolve("last.log"));
        List<Result> results = new ArrayList<>();
        try {
            for (Subject subject : all.stream()
                    .filter(one -> names.isEmpty() || names.contains(one.name()))
                    .toList()) {
                List<Result> ofSubject = measure(subject, programs, folder);
                results.addAll(ofSubject);
                Files.writeString(folder.resolve(subject.name() + ".svg"), Chart.of(ofSubject));
                // After each subject, so that a later failure loses none.
                Files.writeString(folder.resolve("results.md"), Table.of(results));
                Files.writeString(
                        folder.resolve("coverage.svg"),
                        Chart.of(results.stream()
                                .filter(result -> result.variant().equals("default"))
                                .toList()));
            }
        } catch (IOException e) {
            System.err.println(e.getMessage());
            return FAILED;
        }
        System.out.println(Table.of(results) + "\nThe table, the plots and each patch are in " + folder);
        return 0;
    }

    private List<Result> measure(Subject subject, Programs programs, Path folder) throws IOException {
        Upgrade upgrade = Upgrade.of(
                subject,
                new Releases(programs, out.toAbsolutePath().resolve("releases")),
                programs,
                folder.resolve(subject.name()));
        Map<String, String> variants = new LinkedHashMap<>(Map.of("default", ""));
        variants.putAll(others);
        List<Result> results = new ArrayList<>();
        // Variants take turns, so that a machine that changes its pace is unfair to none.
        for (int seed = 0; seed < seeds; seed++) {
            for (Map.Entry<String, String> variant : variants.entrySet()) {
                Path run = folder.resolve(subject.name() + "-" + variant.getKey() + "-" + seed);
                System.err.println("Running " + run.getFileName());
                programs.engine(
                        upgrade.repository(),
                        run,
                        List.of(("--budget " + budget.replace(" ", "") + " --seed " + seed + " " + variant.getValue())
                                .strip()
                                .split("\\s+", -1)));
                // Only now, since the engine's build has downloaded what the tests need.
                Missed open = results.isEmpty()
                        ? Missed.atFirstIn(upgrade, programs)
                        : results.get(0).open();
                Path patch = run.resolve("patch.diff");
                results.add(new Result(
                        subject.name(),
                        variant.getKey(),
                        open,
                        Files.size(patch) == 0 ? open : missedWith(patch, upgrade, programs),
                        CodeLines.addedBy(Files.readAllBytes(patch)),
                        ReportJson.read(Files.readString(run.resolve("report.json")))));
            }
        }
        return results;
    }

    private static Missed missedWith(Path patch, Upgrade upgrade, Programs programs) throws IOException {
        // Only tests can count, whatever else a patch might touch.
        programs.git(upgrade.repository(), "apply", "--index", "--include=src/test/*", patch.toString());
        Missed missed = Missed.in(upgrade, programs);
        programs.git(upgrade.repository(), "reset", "--hard");
        return missed;
    }
}
