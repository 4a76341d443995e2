package dev.offshoot.benchmark.solver;

import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.symbolic.Optimizing;
import dev.offshoot.core.symbolic.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Replays every recording under every setting, in one JVM. */
@Command(
        name = "engine/benchmark/solver",
        description = "Replays recorded queries under each solver setting, and compares each with none.",
        sortOptions = false)
public final class Replays implements Callable<Integer> {
    private static final int DISAGREED = 1;
    private static final int WRONG_USAGE = 2;
    private static final int WARM_UP_QUERIES = 50;

    @Parameters(
            arity = "1..*",
            paramLabel = "DIR",
            description = "Filled by augment --record-queries. Each gets a column.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Every other runs the settings backwards. Default: ${DEFAULT-VALUE}.")
    int rounds = 2;

    @Option(names = "--first", paramLabel = "N", description = "Only this many queries of each file. Default: all.")
    int first = Integer.MAX_VALUE;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this.")
    boolean help;

    private final List<Optimizing> settings = Stream.concat(
                    Optimizing.combinations().stream(), Optimizing.strategies().stream())
            .toList();

    private Replays() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Replays()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        try {
            if (rounds < 1 || first < 1) {
                throw OffshootException.usage("Give at least one round and one query.");
            }
            Map<Path, List<Path>> filesByFolder = new LinkedHashMap<>();
            for (Path folder : folders) {
                filesByFolder.put(folder, recordingsIn(folder));
            }
            filesByFolder.values().forEach(files -> warmUp(files.get(0)));
            var comparison = new Comparison();
            filesByFolder.forEach((folder, files) -> files.forEach(file -> measure(folder, file, comparison)));
            System.out.println(comparison.toMarkdown());
            comparison.faults().forEach(System.err::println);
            return comparison.faults().isEmpty() ? 0 : DISAGREED;
        } catch (OffshootException e) {
            System.err.println(e.getMessage());
            return WRONG_USAGE;
        }
    }

    private static List<Path> recordingsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            List<Path> recordings = files.filter(file -> file.toString().endsWith(Replay.EXTENSION))
                    .sorted()
                    .toList();
            if (recordings.isEmpty()) {
                throw OffshootException.usage(folder + " holds no queries. Fill it with augment --record-queries.");
            }
            return recordings;
        }
    }

    private void warmUp(Path file) {
        try (var replay = new Replay(file, WARM_UP_QUERIES)) {
            settings.forEach(replay::run);
        }
    }

    private void measure(Path folder, Path file, Comparison comparison) {
        System.err.println("Replaying " + file);
        List<Optimizing> order = new ArrayList<>(settings);
        try (var replay = new Replay(file, first)) {
            Map<Optimizing, List<Replay.Pass>> passes = new LinkedHashMap<>();
            for (int round = 0; round < rounds; round++) {
                order.forEach(setting -> passes.computeIfAbsent(setting, key -> new ArrayList<>())
                        .add(replay.run(setting)));
                Collections.reverse(order);
            }
            comparison.add(String.valueOf(folder.toAbsolutePath().normalize().getFileName()), passes);
        }
    }
}
