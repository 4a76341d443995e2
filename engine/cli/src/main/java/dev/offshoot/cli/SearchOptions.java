package dev.offshoot.cli;

import dev.offshoot.core.pipeline.Augmenter;
import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.search.Strategy;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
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
            converter = Durations.class,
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

    @Option(
            names = "--seed",
            paramLabel = "N",
            defaultValue = "0",
            description = "The seed of all random choices (default: ${DEFAULT-VALUE}).")
    long randomSeed;

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            defaultValue = "refine",
            description = "refine (the default), or one-shot: a baseline that reuses no test and cuts nothing away.")
    String strategy = "";

    @Option(names = "--apply", description = "Also write the new tests into the working tree.")
    boolean apply;

    Augmenter.Options toOptions(Augmenter.Scope scope, Places places) {
        requirePositive("--max-runs", maxRuns);
        requirePositive("--max-tests", maxTests);
        return new Augmenter.Options(
                places.directory, scope, head, budget, maxRuns, maxTests, randomSeed, strategy(), places.out, apply);
    }

    private Strategy strategy() {
        return switch (strategy) {
            case "refine" -> Strategy.REFINE;
            case "one-shot" -> Strategy.ONE_SHOT;
            default -> throw OffshootException.usage("--strategy is " + strategy + ": give refine or one-shot.");
        };
    }

    private static void requirePositive(String option, @Nullable Number value) {
        if (value != null && value.longValue() < 1) {
            throw OffshootException.usage(option + " is " + value + ": give 1 or more, or leave it out.");
        }
    }
}
