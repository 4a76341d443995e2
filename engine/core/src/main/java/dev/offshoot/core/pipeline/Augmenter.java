package dev.offshoot.core.pipeline;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.change.Changes;
import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.git.WorkTree;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.search.Tuning;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a repository to a patch: checks out, finds the change, builds, has tests generated, and delivers them. */
public final class Augmenter {
    private final Machine machine;
    private final Generation generation;
    private final Progress progress;

    /** Which code gets tests. */
    public sealed interface Scope {}

    /** What changed since a commit; by default, since the head's parent. */
    public record Since(@Nullable String base) implements Scope {}

    /** All code; with {@code resume}, going on from the report that is in the output folder. */
    public record Everything(boolean resume) implements Scope {}

    /** What the user asked for, as the command's options say it. */
    public record Options(
            Path directory,
            Scope scope,
            @Nullable String head,
            PathFilter paths,
            BuildOptions build,
            Budgets budgets,
            long randomSeed,
            Tuning tuning,
            Path out,
            CacheChoice cache,
            boolean apply) {}

    public Augmenter(Machine machine, Generation generation, Progress progress) {
        this.machine = machine;
        this.generation = generation;
        this.progress = progress;
    }

    public Delivery run(Options options) throws IOException {
        long start = machine.nanoClock().getAsLong();
        Revisions revisions = revisions(options);
        try (Scratch scratch = new Scratch(machine.temporaryFolder())) {
            progress.stage("Reading " + describe(revisions));
            List<String> notes = new ArrayList<>();
            if (revisions.hasUncommittedCode()) {
                notes.add(
                        "The working tree has uncommitted changes, which were not looked at: commit them to get tests.");
            }
            Change all = options.scope() instanceof Since ? productCode(Changes.between(revisions)) : null;
            Change committed = all == null ? null : all.in(options.paths());
            Cache cache = options.cache().open(revisions, machine.environment());
            var builder = new Builder(
                    machine.site(scratch.folder("build"), options.out(), cache, progress),
                    revisions,
                    options.build(),
                    committed == null ? Set.of() : committed.lines().keySet());
            OutputFolder out = new OutputFolder(options.out());
            Optional<Report> earlier = options.scope() instanceof Everything everything && everything.resume()
                    ? out.earlierReport(revisions)
                    : Optional.empty();
            earlier.ifPresent(report -> progress.detail("Going on from the last run, whose tests are kept: "
                    + report.tests().size()));
            Notes.listing(
                    notes,
                    "Only Java gets tests, so these were skipped: ",
                    Changes.inOtherLanguages(revisions).stream()
                            .filter(options.paths())
                            .toList());
            if (all != null && committed != null && committed.lines().isEmpty()) {
                notes.add(
                        revisions.base().equals(revisions.head())
                                ? "The base already holds the head, so nothing changed: give an earlier --base, such as HEAD~1."
                                : all.lines().isEmpty()
                                        ? "No Java product code changed, deletions aside, so there is nothing to test."
                                        : "All the code that changed lies in paths that are left out.");
                Report empty = new Report(
                        Report.FORMAT_VERSION,
                        revisions.base(),
                        revisions.head(),
                        options.randomSeed(),
                        List.of(),
                        List.of(),
                        List.of(),
                        notes,
                        List.of(),
                        List.of());
                return out.write(empty, Reports.patch(empty, Map.of(), revisions), revisions);
            }
            Budgets left =
                    options.budgets().less(Duration.ofNanos(machine.nanoClock().getAsLong() - start));
            builder.requireItsJdk();
            generation.getReady();
            Builder.Ready built = builder.build();
            notes.addAll(built.notes());
            if (committed != null) {
                Notes.listing(
                        notes,
                        "The build does not compile these as product code, so they were skipped. They may need a profile, or another folder: ",
                        outsideOf(built.project(), committed));
            }
            Change change = committed != null ? committed : Changes.everything(built.project(), options.paths());

            Duration longest = committed == null && left.maxRuns() == null ? Rounds.USUAL : left.time();
            Path searches = scratch.folder("generation");
            Delivery delivery = Rounds.spend(left.time(), longest, earlier, (time, last) -> {
                Report found = generation.run(new GenerationInput(
                        machine.sandbox(),
                        built.tool(),
                        built.project().withHeap(left.workerMegabytes()),
                        change,
                        revisions,
                        Files.createTempDirectory(searches, "round"),
                        left.less(left.time().minus(time)),
                        // Or a resumed search would walk the same way again.
                        options.randomSeed()
                                + last.map(report -> report.tests().size()).orElse(0),
                        options.tuning(),
                        last,
                        // What an earlier run found would make this one unrepeatable.
                        left.maxRuns() == null ? cache : Cache.NONE,
                        progress));
                Report report = Reports.withNotes(withoutRewritten(found, built.project(), revisions), notes);
                return out.write(report, Reports.patch(report, Map.of(), revisions), revisions);
            });
            if (options.apply()) {
                WorkTree.apply(
                        revisions,
                        Reports.patch(delivery.report(), Map.of(), revisions).files(),
                        delivery.patchFile());
            }
            return delivery;
        }
    }

    private static Revisions revisions(Options options) throws IOException {
        Revisions revisions = options.scope() instanceof Since since
                ? Revisions.resolve(options.directory(), since.base(), options.head())
                : Revisions.ofHead(options.directory(), options.head());
        if (options.apply() && revisions.workTree().isEmpty()) {
            throw usage("A bare repository has no files to change: leave out --apply.");
        }
        return revisions;
    }

    private static String describe(Revisions revisions) {
        String head = revisions.head().substring(0, 8);
        return revisions.base().isEmpty() ? head : revisions.base().substring(0, 8) + ".." + head;
    }

    /** Only the build knows the source roots, but a commit of tests in the usual place need not wait for it. */
    private static Change productCode(Change change) {
        Change product = change.in(path -> !("/" + path).contains("/src/test/java/"));
        return product.lines().isEmpty() ? product : change;
    }

    private static List<String> outsideOf(Project project, Change change) {
        return change.lines().keySet().stream()
                .filter(path -> !("/" + path).matches(".*/(src/test|src/it|resources)/.*"))
                .filter(path -> project.modules().stream()
                        .flatMap(module ->
                                Stream.concat(module.sourceRoots().stream(), module.testSourceRoots().stream()))
                        .noneMatch(project.root().resolve(path)::startsWith))
                .sorted()
                .toList();
    }

    /** A formatter in the build may have moved the lines that the tests were placed by. */
    private static Report withoutRewritten(Report report, Project project, Revisions revisions) throws IOException {
        Map<String, Miss> rejected = new HashMap<>();
        for (NewTest test : report.tests()) {
            Path file = project.root().resolve(test.path());
            byte[] built = Files.exists(file) ? Files.readAllBytes(file) : null;
            if (!Arrays.equals(built, revisions.read(test.path()).orElse(null))) {
                rejected.put(
                        test.id(),
                        new Miss(
                                Miss.Reason.NOT_VERIFIED,
                                "A test was found, but the build rewrites " + test.path()
                                        + ": run the build, commit its changes, and try again."));
            }
        }
        return Reports.without(report, rejected, Map.of());
    }
}
