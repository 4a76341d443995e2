package dev.offshoot.benchmark;

import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Results in Markdown. A row is the mean over random seeds, and each variant ends with its mean over the subjects. */
final class Table {
    private Table() {}

    static String of(List<Result> results) {
        var table = new StringBuilder(
                "| Variant | Subject | Branches gained | Lines gained | Test lines added |\n|---|---|---|---|---|\n");
        by(Result::variant, results).forEach((variant, ofVariant) -> {
            by(Result::subject, ofVariant)
                    .forEach((subject, runs) -> table.append(String.format(
                            Locale.ROOT,
                            "| %s | %s | %s of %d (%s)%s | %s of %d (%s) | %s |\n",
                            variant,
                            subject,
                            rounded(mean(runs, Result::branchesGained)),
                            runs.get(0).open().branches(),
                            branchShare(runs),
                            rangeOfBranches(runs),
                            rounded(mean(runs, Result::linesGained)),
                            runs.get(0).open().lines(),
                            lineShare(runs),
                            rounded(mean(runs, Result::testLines)))));
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | mean | %s | %s | %s a branch |\n",
                    variant,
                    branchShare(ofVariant),
                    lineShare(ofVariant),
                    rounded(mean(ofVariant, Result::testLines)
                            / Math.max(1, mean(ofVariant, Result::branchesGained)))));
        });
        return table.toString();
    }

    private static String rangeOfBranches(List<Result> runs) {
        IntSummaryStatistics gained =
                runs.stream().mapToInt(Result::branchesGained).summaryStatistics();
        return runs.size() == 1 ? "" : ", " + gained.getMin() + " to " + gained.getMax();
    }

    private static String branchShare(List<Result> runs) {
        return rounded(mean(
                        runs,
                        run -> 100.0
                                * run.branchesGained()
                                / Math.max(1, run.open().branches()))) + "%";
    }

    private static String lineShare(List<Result> runs) {
        return rounded(mean(
                        runs,
                        run -> 100.0
                                * run.linesGained()
                                / Math.max(1, run.open().lines()))) + "%";
    }

    private static double mean(List<Result> runs, ToDoubleFunction<Result> amount) {
        return runs.stream().mapToDouble(amount).average().orElseThrow();
    }

    private static String rounded(double number) {
        return String.format(Locale.ROOT, "%.1f", number).replaceFirst("\\.0$", "");
    }

    private static Map<String, List<Result>> by(Function<Result, String> key, List<Result> results) {
        return results.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
