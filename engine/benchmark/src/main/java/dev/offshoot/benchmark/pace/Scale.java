package dev.offshoot.benchmark.pace;

import dev.offshoot.benchmark.program.Markdown;
import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.program.Stage;
import dev.offshoot.benchmark.subject.Releases;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.benchmark.subject.Trees;
import dev.offshoot.benchmark.subject.Upgrade;
import java.io.IOException;
import java.nio.file.Path;

/** Times one commit in its project, and in one with ten times the classes and tests. */
public final class Scale {
    private static final int COPIES = 10;

    private final Programs programs;
    private final Releases releases;
    private final Markdown table = new Markdown(
            "Ten times the project",
            "Seconds, less builds",
            "At ten times",
            "Ratio",
            "Goals covered",
            "At ten times",
            "Peak MB, builds aside");

    public Scale(Programs programs, Releases releases) {
        this.programs = programs;
        this.releases = releases;
    }

    public void measure(Subject.Commit commit, Path folder) throws IOException {
        Trees trees = Trees.of(commit.subject(), "", releases);
        Programs.Run small = run(trees, folder.resolve("once"));
        Programs.Run large = run(trees.times(COPIES), folder.resolve("ten-times"));
        table.row(
                commit.name(),
                ownSeconds(small),
                ownSeconds(large),
                Markdown.ratio(ownSeconds(large), ownSeconds(small)),
                Pushes.coveredIn(small.report()),
                Pushes.coveredIn(large.report()),
                Stage.megabytesOutsideBuildsIn(large.usage()));
    }

    public String table() {
        return table.toString();
    }

    private Programs.Run run(Trees trees, Path out) throws IOException {
        Upgrade upgrade = Upgrade.of(trees, programs, out.resolveSibling(out.getFileName() + "-repository"));
        return programs.engine(upgrade.repository(), out, "--no-cache");
    }

    private static double ownSeconds(Programs.Run run) {
        return run.usage().seconds() - Stage.secondsOfBuildsIn(run.usage());
    }
}
