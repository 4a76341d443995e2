package dev.offshoot.cli;

import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.pipeline.Augmenter;
import dev.offshoot.core.pipeline.Budgets;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.model.Caps;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.Silence;
import dev.offshoot.model.SilencesJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code augment} and {@code generate} share. */
final class SearchOptions {
    @Option(names = "--head", paramLabel = "REV", description = "The commit to test (default: HEAD).")
    @Nullable
    String head;

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            defaultValue = "60s",
            converter = TimeConverter.class,
            description = "Time for all but the project's own builds, such as 90s or 2m (default: ${DEFAULT-VALUE}).")
    Duration budget = Duration.ZERO;

    @Option(
            names = "--max-runs",
            paramLabel = "N",
            description = "End the search after N runs and not by the clock, for a repeatable patch.")
    @Nullable
    Long maxRuns;

    @Option(names = "--max-tests", paramLabel = "N", description = "Add at most N tests (default: no cap).")
    @Nullable
    Integer maxTests;

    @Option(names = "--max-lines", paramLabel = "N", description = "Add at most N lines (default: no cap).")
    @Nullable
    Integer maxLines;

    @Option(names = "--max-values", paramLabel = "N", description = "Assert at most N values (default: no cap).")
    @Nullable
    Integer maxValues;

    @Option(
            names = "--include",
            paramLabel = "GLOB",
            description = "Only sources that match, such as 'Parser*.java'. May be repeated.")
    List<String> includes = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "No sources that match. May be repeated.")
    List<String> excludes = new ArrayList<>();

    @Option(names = "--silenced", paramLabel = "FILE", description = "A JSON file of goals that get no test.")
    @Nullable
    Path silenced;

    @Mixin
    WorkerMemory memory = new WorkerMemory();

    @Option(
            names = "--seed",
            paramLabel = "N",
            defaultValue = "0",
            description = "The seed of all random choices (default: ${DEFAULT-VALUE}).")
    long randomSeed;

    @Option(names = "--apply", description = "Also write the new tests into the working tree.")
    boolean apply;

    @Mixin
    CacheFlags cache = new CacheFlags();

    @Mixin
    TuningOptions tuning = new TuningOptions();

    Augmenter.Options toOptions(Augmenter.Scope scope, Places places) {
        requirePositive("--max-runs", maxRuns);
        var caps = new Caps(cap("--max-tests", maxTests), cap("--max-lines", maxLines), cap("--max-values", maxValues));
        return new Augmenter.Options(
                places.directory,
                scope,
                head,
                new PathFilter(includes, excludes),
                places.build.toOptions(),
                new Budgets(budget, maxRuns, caps, memory.megabytes(), silences()),
                randomSeed,
                tuning.toTuning(),
                places.out,
                cache.toChoice(),
                apply);
    }

    private Set<Silence> silences() {
        try {
            return silenced == null ? Set.of() : Set.copyOf(SilencesJson.read(Files.readString(silenced)));
        } catch (IOException e) {
            throw OffshootException.usage(
                    "Cannot read " + silenced + " as UTF-8 text: check the path given to --silenced.");
        } catch (FormatException e) {
            throw OffshootException.usage(String.valueOf(e.getMessage()));
        }
    }

    private static int cap(String option, @Nullable Integer value) {
        requirePositive(option, value);
        return Objects.requireNonNullElse(value, Integer.MAX_VALUE);
    }

    private static void requirePositive(String option, @Nullable Number value) {
        if (value != null && value.longValue() < 1) {
            throw OffshootException.usage(option + " is " + value + ": give 1 or more, or leave it out.");
        }
    }
}
