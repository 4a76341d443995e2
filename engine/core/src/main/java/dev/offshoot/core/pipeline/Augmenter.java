package dev.offshoot.core.pipeline;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.change.Change;
import dev.offshoot.core.change.Changes;
import dev.offshoot.core.change.PathFilter;
import dev.offshoot.core.git.Checkout;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.git.WorkTree;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.BuildTool;
import dev.offshoot.core.project.BuildTools;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.search.Tuning;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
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

    public record Everything() implements Scope {}

    /** What the user asked for, as the command's options say it. */
    public record Options(
            Path directory,
            Scope scope,
            @Nullable String head,
            PathFilter paths,
            Budgets budgets,
            long randomSeed,
            Tuning tuning,
            Path out,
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
            Checkout checkout = Checkout.of(revisions, scratch.folder("repository"));
            BuildTool tool = BuildTools.of(
                    checkout,
                    machine.sandbox(),
                    scratch.folder("build"),
                    OutputFolder.logsIn(options.out()),
                    machine.environment());
            OutputFolder out = new OutputFolder(options.out());
            Change all = options.scope() instanceof Since ? productCode(Changes.between(revisions)) : null;
            Change committed = all == null ? null : all.in(options.paths());
            if (all != null && committed != null && committed.lines().isEmpty()) {
                notes.add(
                        revisions.base().equals(revisions.head())
                                ? "The base already holds the head, so nothing changed: give an earlier --base, such as HEAD~1."
                                : all.lines().isEmpty()
                                        ? "No Java product code changed, so there is nothing to test."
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
            progress.stage(
                    "Building with " + tool.name() + " in " + machine.sandbox().describe());
            BuildTool.Built built = tool.build();
            notes.addAll(built.notes());
            Report found = generation.run(new GenerationInput(
                    machine.sandbox(),
                    tool,
                    built.project().withHeap(left.workerMegabytes()),
                    committed != null ? committed : Changes.everything(built.project(), options.paths()),
                    revisions,
                    scratch.folder("generation"),
                    left,
                    options.randomSeed(),
                    options.tuning(),
                    progress));
            Report report = Reports.withNotes(withoutRewritten(found, built.project(), revisions), notes);
            Patch patch = Reports.patch(report, Map.of(), revisions);
            Delivery delivery = out.write(report, patch, revisions);
            if (options.apply()) {
                WorkTree.apply(revisions, patch.files(), delivery.patchFile());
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
