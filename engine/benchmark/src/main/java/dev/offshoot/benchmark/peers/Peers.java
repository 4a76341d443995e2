package dev.offshoot.benchmark.peers;

import dev.offshoot.benchmark.program.Programs;
import dev.offshoot.benchmark.program.Stage;
import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.score.Scorer;
import dev.offshoot.benchmark.subject.CodeLines;
import dev.offshoot.benchmark.subject.Releases;
import dev.offshoot.benchmark.subject.Subject;
import dev.offshoot.benchmark.subject.Trees;
import dev.offshoot.benchmark.subject.Upgrade;
import dev.offshoot.isolation.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs every contender on a subject, one after the other.
 *
 * @param variants further options for the engine, by name
 * @param jdk8 null to leave EvoSuite out
 */
public record Peers(
        Programs programs,
        Releases releases,
        Duration budget,
        int seeds,
        Map<String, String> variants,
        @Nullable Jdk jdk8,
        boolean maintainers,
        boolean mutants) {
    static final String OFFSHOOT = "Offshoot";
    static final String IN_A_FIFTH = "Offshoot in a fifth";

    /** By which a run may pass its budget. */
    private static final double OVERTIME = 1.15;

    public List<Result> measure(Subject subject, Path folder) throws IOException {
        Upgrade upgrade = Upgrade.of(Trees.of(subject, "", releases), programs, folder.resolve("repository"));
        var scorer = new Scorer(upgrade, folder.resolve("scores"), mutants);
        Map<String, String> all = new LinkedHashMap<>(Map.of(OFFSHOOT, ""));
        all.putAll(variants);
        List<Result> results = new ArrayList<>();
        // Variants take turns, so that a machine that changes its pace is unfair to none.
        for (int seed = 0; seed < seeds; seed++) {
            for (Map.Entry<String, String> variant : all.entrySet()) {
                String options = "--budget " + budget.toSeconds() + " --seed " + seed + " " + variant.getValue();
                results.add(engine(
                        subject,
                        variant.getKey(),
                        options,
                        upgrade,
                        scorer,
                        folder.resolve(variant.getKey() + "-" + seed)));
            }
        }
        if (jdk8 != null) {
            Result peer =
                    EvoSuite.of(programs, releases, jdk8).run(subject, scorer, budget, folder.resolve(EvoSuite.NAME));
            double seconds = (peer.usage().seconds() / 5
                            - Stage.secondsOfBuildsIn(results.get(0).usage()))
                    / OVERTIME;
            results.add(peer);
            results.add(engine(
                    subject,
                    IN_A_FIFTH,
                    "--budget " + Math.max(1, (long) Math.min(seconds, (double) budget.toSeconds())),
                    upgrade,
                    scorer,
                    folder.resolve("fifth")));
        }
        if (maintainers) {
            Map<String, byte[]> old = Trees.testsOf(subject, subject.from(), releases);
            Map<String, byte[]> theirs = Trees.testsOf(subject, subject.to(), releases);
            long lines = theirs.entrySet().stream()
                    .filter(file -> file.getKey().endsWith(".java"))
                    .mapToLong(file -> CodeLines.changed(old.getOrDefault(file.getKey(), new byte[0]), file.getValue())
                            .size())
                    .sum();
            results.add(new Result(
                    subject.name(),
                    "Maintainers",
                    scorer.open(),
                    scorer.ofOtherTests(theirs),
                    lines,
                    Usage.NONE,
                    List.of()));
        }
        return results;
    }

    private Result engine(Subject subject, String name, String options, Upgrade upgrade, Scorer scorer, Path out)
            throws IOException {
        Programs.Run run = programs.engine(
                upgrade.repository(), out, ("--no-cache " + options).strip().split("\\s+", -1));
        double before = Stage.START.secondsIn(run.usage()) + Stage.BUILD.secondsIn(run.usage());
        return new Result(
                subject.name(),
                name,
                scorer.open(),
                scorer.ofPatch(run.patch()),
                CodeLines.addedBy(Files.readAllBytes(run.patch())),
                run.usage(),
                run.report().timeline().stream()
                        .map(moment -> new Result.Point(
                                before + moment.millis() / 1000.0,
                                (double) moment.reached()
                                        / Math.max(1, run.report().goals().size())))
                        .toList());
    }
}
