package dev.offshoot.benchmark.pace;

import dev.offshoot.benchmark.program.Markdown;
import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.program.Stage;
import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.score.Scorer;
import dev.offshoot.benchmark.subject.CodeLines;
import dev.offshoot.benchmark.subject.Releases;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.benchmark.subject.Trees;
import dev.offshoot.benchmark.subject.Upgrade;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Times the pushes to a commit-sized subject under default settings, against its own build and against a long search. */
public final class Pushes {
    private final Programs programs;
    private final Releases releases;
    private final Duration longBudget;
    private final Markdown firsts = new Markdown(
            "First push",
            "`mvn test`, s",
            "Offshoot, s",
            "Ratio",
            "Branches",
            "With all of the long budget",
            "Test lines",
            "Peak MB, builds aside");
    private final Markdown seconds = new Markdown(
            "Later pushes",
            "Second, s",
            "Of the first",
            "Its goals covered",
            "`mvn compile`, s",
            "No behaviour, s",
            "Of the compile");
    private final Map<String, Usage> stages = new LinkedHashMap<>();

    public Pushes(Programs programs, Releases releases, Duration longBudget) {
        this.programs = programs;
        this.releases = releases;
        this.longBudget = longBudget;
    }

    public void measure(Subject.Commit commit, Path folder) throws IOException {
        Trees trees = Trees.of(commit.subject(), commit.later(), releases);
        Upgrade upgrade = Upgrade.of(trees, programs, folder.resolve("repository"));
        var scorer = new Scorer(upgrade, folder.resolve("scores"), false);
        Path project = upgrade.repository();
        String cache = "--cache=" + folder.resolve("cache");
        // First, since it also downloads the plugins that only the engine's build needs.
        Programs.Run patient = programs.engine(
                project, folder.resolve("long"), "--no-cache", "--no-early-stop", "--budget=" + longBudget.toSeconds());
        Usage test = cleanBuild(upgrade, "test");
        Programs.Run first = programs.engine(project, folder.resolve("first"), cache);
        firsts.row(
                commit.name(),
                test.seconds(),
                first.usage().seconds(),
                Markdown.ratio(first.usage().seconds(), test.seconds()),
                scorer.ofPatch(first.patch()).branches() + " of "
                        + scorer.open().branches(),
                scorer.ofPatch(patient.patch()).branches(),
                CodeLines.addedBy(Files.readAllBytes(first.patch())),
                Stage.megabytesOutsideBuildsIn(first.usage()));
        upgrade.commit(trees.later());
        Programs.Run second = programs.engine(project, folder.resolve("second"), cache);
        Map<String, byte[]> reworded = new TreeMap<>();
        for (String source : upgrade.changed().keySet()) {
            reworded.put(
                    Upgrade.PRODUCT + source,
                    Rewording.of(Files.readAllBytes(project.resolve(Upgrade.PRODUCT + source))));
        }
        upgrade.commit(reworded);
        Usage compile = cleanBuild(upgrade, "compile");
        Usage idle = programs.engine(project, folder.resolve("reworded"), "--no-cache", "--base", "HEAD~1")
                .usage();
        seconds.row(
                commit.name(),
                second.usage().seconds(),
                Markdown.ratio(second.usage().seconds(), first.usage().seconds()),
                coveredIn(second.report()) + ", after " + coveredIn(first.report()),
                compile.seconds(),
                idle.seconds(),
                Markdown.ratio(idle.seconds(), compile.seconds()));
        stages.put(commit.name() + ", first", first.usage());
        stages.put(commit.name() + ", second", second.usage());
    }

    public String tables() {
        return firsts + "\n" + seconds + "\n" + Stage.table(stages);
    }

    static String coveredIn(Report report) {
        return report.goals().stream().filter(GoalResult::covered).count() + " of "
                + report.goals().size();
    }

    private Usage cleanBuild(Upgrade upgrade, String phase) throws IOException {
        upgrade.reset();
        Usage usage = programs.mavenOffline(upgrade.repository(), List.of(), phase);
        upgrade.reset();
        return usage;
    }
}
