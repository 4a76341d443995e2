package dev.offshoot.benchmark.solver;

import dev.offshoot.core.symbolic.Optimizing;
import dev.offshoot.core.symbolic.Replay.Pass;
import dev.offshoot.core.symbolic.Replay.Reply;
import dev.offshoot.core.symbolic.Replay.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Each setting's costs and answers against those of {@code none}. Of the rounds over a file, the fastest counts. */
final class Comparison {
    private record Sample(String subject, Pass own, Pass plain, boolean repeated) {
        long count(BiPredicate<Reply, Reply> ownAndPlain) {
            return IntStream.range(0, own.replies().size())
                    .filter(index -> ownAndPlain.test(
                            own.replies().get(index), plain.replies().get(index)))
                    .count();
        }
    }

    private final Set<String> subjects = new LinkedHashSet<>();
    private final Map<Optimizing, List<Sample>> samples = new LinkedHashMap<>();

    /** The rounds over one file, which must include {@code none}. */
    void add(String subject, Map<Optimizing, List<Pass>> passes) {
        subjects.add(subject);
        Pass plain = fastest(Objects.requireNonNull(passes.get(Optimizing.NONE)));
        passes.forEach((setting, rounds) -> samples.computeIfAbsent(setting, key -> new ArrayList<>())
                .add(new Sample(
                        subject,
                        fastest(rounds),
                        plain,
                        rounds.stream().map(Pass::replies).distinct().count() == 1)));
    }

    private static Pass fastest(List<Pass> rounds) {
        return Collections.min(rounds, Comparator.comparing(Pass::time));
    }

    /** Giving up contradicts nothing. */
    List<String> faults() {
        List<String> faults = new ArrayList<>();
        samples.forEach((setting, all) -> {
            long wrong = count(
                    all,
                    (own, plain) -> own.verdict() == Verdict.WRONG
                            || (own.verdict() != plain.verdict()
                                    && own.verdict() != Verdict.GAVE_UP
                                    && plain.verdict() != Verdict.GAVE_UP));
            if (wrong > 0) {
                faults.add("%s: %d answers are wrong, or contradict those of none.".formatted(setting, wrong));
            }
            if (!all.stream().allMatch(Sample::repeated)) {
                faults.add(setting + ": the answers differ from round to round, or a check timed out.");
            }
        });
        return faults;
    }

    String toMarkdown() {
        List<String> headings = new ArrayList<>(List.of("Setting", "Time"));
        subjects.forEach(subject -> headings.add("Time, " + subject));
        headings.addAll(List.of("Z3 work", "Calls", "Gave up", "More holes", "Fewer holes"));
        StringBuilder table = new StringBuilder(row(headings))
                .append("|---")
                .append("|--:".repeat(headings.size() - 1))
                .append("|\n");
        samples.forEach((setting, all) -> table.append(row(cells(setting, all))));
        List<Sample> plain = Objects.requireNonNull(samples.get(Optimizing.NONE));
        return table
                + String.format(
                        Locale.ROOT,
                        "%nUnder none, %,d queries (%,d solved) take %.1f s, %,d units of work and %,d calls.",
                        count(plain, (own, same) -> true),
                        count(plain, (own, same) -> own.verdict() == Verdict.SOLVED),
                        sum(plain, sample -> sample.own().time().toMillis()) / 1000.0,
                        sum(plain, sample -> sample.own().work()),
                        sum(plain, sample -> sample.own().checks()));
    }

    private List<String> cells(Optimizing setting, List<Sample> all) {
        ToLongFunction<Pass> time = pass -> pass.time().toNanos();
        List<String> cells = new ArrayList<>(List.of("`" + setting + "`", ratio(all, time)));
        for (String subject : subjects) {
            cells.add(ratio(
                    all.stream()
                            .filter(sample -> sample.subject().equals(subject))
                            .toList(),
                    time));
        }
        cells.add(ratio(all, Pass::work));
        cells.add(ratio(all, Pass::checks));
        cells.add(Long.toString(count(all, (own, plain) -> own.verdict() == Verdict.GAVE_UP)));
        cells.add(Long.toString(count(all, (own, plain) -> changesMore(own, plain))));
        cells.add(Long.toString(count(all, (own, plain) -> changesMore(plain, own))));
        return cells;
    }

    private static boolean changesMore(Reply one, Reply other) {
        return other.verdict() == Verdict.SOLVED && one.holesChanged() > other.holesChanged();
    }

    private static String ratio(List<Sample> all, ToLongFunction<Pass> cost) {
        double own = (double) sum(all, sample -> cost.applyAsLong(sample.own()));
        return String.format(Locale.ROOT, "%.2f", own / (double) sum(all, sample -> cost.applyAsLong(sample.plain())));
    }

    private static long count(List<Sample> all, BiPredicate<Reply, Reply> ownAndPlain) {
        return sum(all, sample -> sample.count(ownAndPlain));
    }

    private static long sum(List<Sample> all, ToLongFunction<Sample> measure) {
        return all.stream().mapToLong(measure).sum();
    }

    private static String row(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
