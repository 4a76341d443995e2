package dev.offshoot.benchmark.peers;

import dev.offshoot.benchmark.program.Markdown;
import dev.offshoot.benchmark.program.Stage;
import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.score.Score;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Results in Markdown. A row is the mean over random seeds, and each contender ends with its mean over the subjects. */
public final class Table {
    private Table() {}

    public static String of(List<Result> results) {
        var table = new Markdown(
                "Subject",
                "Contender",
                "Branches",
                "Lines",
                "Mutants",
                "Test lines",
                "Seconds",
                "Peak MB",
                "Builds aside");
        by(Result::subject, results)
                .forEach((subject, ofSubject) -> by(Result::contender, ofSubject)
                        .forEach((contender, runs) -> table.row(
                                subject,
                                contender,
                                count(runs, Score::branches) + rangeOfBranches(runs),
                                count(runs, Score::lines),
                                count(runs, Score::mutants),
                                mean(runs, Result::testLines),
                                unlessZero(mean(runs, run -> run.usage().seconds())),
                                unlessZero(mean(runs, run -> run.usage().megabytes())),
                                unlessZero(mean(runs, run -> Stage.megabytesOutsideBuildsIn(run.usage()))))));
        by(Result::contender, results)
                .forEach((contender, runs) -> table.row(
                        "mean",
                        contender,
                        share(runs, Score::branches),
                        share(runs, Score::lines),
                        share(runs, Score::mutants),
                        Markdown.rounded(mean(runs, Result::testLines)
                                        / Math.max(
                                                1,
                                                mean(runs, run -> run.gained().branches())))
                                + " a branch",
                        unlessZero(mean(runs, run -> run.usage().seconds())),
                        unlessZero(mean(runs, run -> run.usage().megabytes())),
                        unlessZero(mean(runs, run -> Stage.megabytesOutsideBuildsIn(run.usage())))));
        Map<String, Usage> stages = new LinkedHashMap<>();
        results.stream()
                .filter(run -> run.contender().equals(Peers.OFFSHOOT))
                .forEach(run -> stages.putIfAbsent(run.subject(), run.usage()));
        return table + "\n" + Stage.table(stages);
    }

    private static String count(List<Result> runs, ToIntFunction<Score> kind) {
        int open = kind.applyAsInt(runs.get(0).open());
        return !runs.stream().allMatch(run -> isScored(run, kind))
                ? ""
                : Markdown.rounded(mean(runs, run -> kind.applyAsInt(run.gained()))) + " of " + open;
    }

    private static String rangeOfBranches(List<Result> runs) {
        IntSummaryStatistics gained =
                runs.stream().mapToInt(run -> run.gained().branches()).summaryStatistics();
        return runs.size() == 1 ? "" : " (" + gained.getMin() + " to " + gained.getMax() + ")";
    }

    private static boolean isScored(Result run, ToIntFunction<Score> kind) {
        return kind.applyAsInt(run.open()) > 0 && kind.applyAsInt(run.gained()) != Score.UNKNOWN;
    }

    /** Of the subjects that have a score. */
    private static String share(List<Result> runs, ToIntFunction<Score> kind) {
        List<Result> some = runs.stream().filter(run -> isScored(run, kind)).toList();
        return some.isEmpty()
                ? ""
                : Markdown.rounded(
                                mean(some, run -> 100.0 * kind.applyAsInt(run.gained()) / kind.applyAsInt(run.open())))
                        + "%";
    }

    private static Object unlessZero(double amount) {
        return amount == 0 ? "" : (double) Math.round(amount);
    }

    private static double mean(List<Result> runs, ToDoubleFunction<Result> amount) {
        return runs.stream().mapToDouble(amount).average().orElseThrow();
    }

    static Map<String, List<Result>> by(Function<Result, String> key, List<Result> results) {
        return results.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
