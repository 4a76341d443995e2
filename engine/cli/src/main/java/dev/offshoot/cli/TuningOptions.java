package dev.offshoot.cli;

import dev.offshoot.core.problem.OffshootException;
import dev.offshoot.core.search.Interleaving;
import dev.offshoot.core.search.Strategy;
import dev.offshoot.core.search.Technique;
import dev.offshoot.core.search.Tuning;
import dev.offshoot.core.symbolic.Optimizing;
import dev.offshoot.model.config.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change how the search works. They are for measuring it; no project should need them. */
final class TuningOptions {
    private static final Pattern SHARE = Pattern.compile("0(\\.\\d+)?|1(\\.0+)?");
    private static final Pattern GOALS = Pattern.compile("([1-9]\\d{0,5})goals?");

    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            defaultValue = "refine",
            description = "refine (the default), or one-shot: a baseline that reuses no test and cuts nothing away.")
    String strategy = "";

    @Option(
            names = "--algorithms",
            paramLabel = "NAME",
            description = "Those that take turns, of concolic, refine and genetic (default: all).")
    List<String> algorithms = new ArrayList<>();

    @Option(
            names = "--interleave",
            paramLabel = "WHEN",
            description = "When they switch: adaptive (the default), after a share of the goals from 0 to 1,"
                    + " after a time such as 2s, or after a gain such as 5goals.")
    @Nullable
    String interleave;

    @Option(names = "--no-local-search", description = "Leave out the local search on the best drivers.")
    boolean noLocalSearch;

    @Option(names = "--no-early-stop", description = "Go on when the search has dried up, until the budget ends.")
    boolean noEarlyStop;

    @Option(
            names = "--negations",
            paramLabel = "N",
            description =
                    "How many conditions the solver negates, back from the missed one (default: ${DEFAULT-VALUE}).")
    int negations = Tuning.DEFAULT.negations();

    @Option(
            names = "--solver",
            paramLabel = "SETTING",
            description =
                    "What stands before Z3: none, all, some of independence, simplification, caching and rewriting,"
                            + " or a strategy such as loc-sic (default: ${DEFAULT-VALUE}).")
    String solver = Tuning.DEFAULT.solver().toString();

    @Option(
            names = "--record-queries",
            paramLabel = "DIR",
            description = "Keep each question to the solver there, to be replayed.")
    @Nullable
    Path recordings;

    Tuning toTuning() {
        if (negations < 1) {
            throw OffshootException.usage("--negations is " + negations + ": give 1 or more, or leave it out.");
        }
        Set<Technique> techniques = techniques();
        if (strategy() == Strategy.ONE_SHOT && !techniques.contains(Technique.REFINE)) {
            throw OffshootException.usage(
                    "--strategy one-shot writes its drivers in the turns of refine: add that to --algorithms.");
        }
        return new Tuning(
                strategy(),
                techniques,
                interleave == null ? Tuning.DEFAULT.interleaving() : interleaving(interleave),
                !noLocalSearch,
                negations,
                Optimizing.parse(solver),
                recordings == null ? null : usable(recordings, techniques),
                !noEarlyStop);
    }

    private Set<Technique> techniques() {
        return algorithms.isEmpty() || algorithms.equals(List.of("all"))
                ? Tuning.DEFAULT.algorithms()
                : algorithms.stream()
                        .flatMap(names -> Arrays.stream(names.split(",", -1)))
                        .map(TuningOptions::technique)
                        .collect(Collectors.toUnmodifiableSet());
    }

    private static Path usable(Path recordings, Set<Technique> techniques) {
        if (!techniques.contains(Technique.CONCOLIC)) {
            throw OffshootException.usage("--record-queries needs the solver: add concolic to --algorithms.");
        }
        try {
            return Files.createDirectories(recordings.toAbsolutePath());
        } catch (IOException e) {
            throw OffshootException.usage("--record-queries cannot make the folder " + recordings + ": give another.");
        }
    }

    private Strategy strategy() {
        return switch (strategy) {
            case "refine" -> Strategy.REFINE;
            case "one-shot" -> Strategy.ONE_SHOT;
            default -> throw OffshootException.usage("--strategy is " + strategy + ": give refine or one-shot.");
        };
    }

    private static Technique technique(String name) {
        return Arrays.stream(Technique.values())
                .filter(technique -> technique.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> OffshootException.usage(
                        "--algorithms names '" + name + "': give some of concolic, refine and genetic."));
    }

    private static Interleaving interleaving(String text) {
        Matcher goals = GOALS.matcher(text);
        if (text.equals("adaptive")) {
            return new Interleaving.Adaptive();
        } else if (SHARE.matcher(text).matches()) {
            return new Interleaving.Limit(Double.parseDouble(text));
        } else if (goals.matches()) {
            return new Interleaving.ByGain(Integer.parseInt(goals.group(1)));
        }
        return Durations.parse(text, ChronoUnit.SECONDS)
                // A bare number is a share that is too large, not a time.
                .filter(length -> text.matches(".*\\p{L}") && !length.isZero())
                .map(Interleaving.ByTime::new)
                .orElseThrow(() -> OffshootException.usage("--interleave is " + text
                        + ": give adaptive, a share from 0 to 1, a time such as 2s, or a gain such as 5goals."));
    }
}
