package dev.offshoot.ui;

import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Seed;
import java.util.BitSet;
import java.util.List;

/** A run of the command, as one file. Nobody reviews it, so it shows the tests with their true values. */
public record RunFilePage(String title, RunView view, List<Test> tests, String log) {
    public record Test(String name, String file, String edit, List<Line> diff) {}

    public static RunFilePage of(Report report, RunView view, List<String> log) {
        return new RunFilePage(
                "Tests for " + (report.base().isEmpty() ? "" : Words.commit(report.base()) + "..")
                        + Words.commit(report.head()),
                view,
                report.tests().stream().map(RunFilePage::test).toList(),
                String.join("\n", log));
    }

    private static Test test(NewTest test) {
        Seed seed = test.seed();
        return new Test(
                test.name(),
                Words.fileName(test.path()),
                Words.sentence(test.edits()),
                SeedDiff.of(seed == null || test.form().isRow() ? "" : seed.source(), test.source(), new BitSet()));
    }
}
