package dev.offshoot.model.config;

import dev.offshoot.model.FormatException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the setting that a key names, or the one that was probably meant. */
final class Keys {
    private static final double LEAST_LIKENESS = 0.4;
    /** What other tools call the same things. */
    private static final Map<Setting, String> SYNONYMS = Map.of(
            Limit.TIME_PER_RUN, "budget|time|timeout|timelimit|timebudget|duration|seconds",
            Limit.WORKER_MEMORY, "heap|xmx|ram",
            Limit.MAX_CONCURRENT_RUNS, "concurrency|parallel.*|jobs",
            Limit.MAX_OPEN_PULL_REQUESTS, "(max)?(open)?prs?(limit)?",
            Filter.PATHS, "includes?|includepaths?|files",
            Filter.PATHS_IGNORE, "(exclude|ignore)[sd]?(paths?|files)?|pathsexclude",
            Filter.BRANCHES_IGNORE, "(exclude|ignore)d?branch(es)?|branchesexclude");

    private Keys() {}

    static Setting named(String key) {
        return Setting.all().stream()
                .filter(setting -> setting.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new FormatException("There is no setting " + Quote.of(key) + ". "
                        + BuildKey.meantBy(letters(key))
                                .map(BuildKey::key)
                                .filter(meant -> !meant.equals(key))
                                .or(() -> nearest(letters(key)).map(Setting::key))
                                .map(meant -> "Did you mean " + meant + "?")
                                .orElse(Stream.concat(
                                                Setting.all().stream().map(Setting::key),
                                                Stream.of(BuildKey.values()).map(BuildKey::key))
                                        .collect(Collectors.joining(", ", "Use one of ", ".")))));
    }

    private static Optional<Setting> nearest(String letters) {
        return Setting.all().stream()
                .filter(setting -> letters.matches(SYNONYMS.getOrDefault(setting, "-")))
                .findFirst()
                .or(() -> Setting.all().stream()
                        .max(Comparator.comparingDouble(setting -> likeness(letters, setting)))
                        .filter(setting -> likeness(letters, setting) >= LEAST_LIKENESS));
    }

    /** Dice's coefficient, over pairs of neighbouring letters. */
    private static double likeness(String letters, Setting setting) {
        Set<String> typed = pairsIn(letters);
        Set<String> real = pairsIn(letters(setting.key()));
        return 2.0 * typed.stream().filter(real::contains).count() / (typed.size() + real.size());
    }

    private static Set<String> pairsIn(String letters) {
        String padded = " " + letters + " ";
        return IntStream.range(0, padded.length() - 1)
                .mapToObj(i -> padded.substring(i, i + 2))
                .collect(Collectors.toSet());
    }

    private static String letters(String key) {
        return key.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
