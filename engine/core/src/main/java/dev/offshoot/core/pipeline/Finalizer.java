package dev.offshoot.core.pipeline;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.detect.BuildOptions;
import dev.offshoot.core.detect.Builder;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.verify.Neighbours;
import dev.offshoot.core.verify.Verifier;
import dev.offshoot.model.AnswersJson;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Reviewed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the patch that a review settled on, and verifies it again. */
public final class Finalizer {
    private final Machine machine;
    private final Progress progress;

    public Finalizer(Machine machine, Progress progress) {
        this.machine = machine;
        this.progress = progress;
    }

    public Delivery run(
            Path directory,
            Path reportFile,
            Path answersFile,
            Path outFolder,
            BuildOptions build,
            CacheChoice cache,
            @Nullable Integer workerMegabytes)
            throws IOException {
        try {
            Reviewed reviewed = Reviewed.of(
                    ReportJson.read(read(reportFile, "--report")), AnswersJson.read(read(answersFile, "--answers")));
            Revisions revisions = Revisions.ofHead(directory, reviewed.report().head());
            // Tests that do not fit their files are refused before anything is built.
            Reports.patch(reviewed.report(), reviewed.variants(), revisions);
            OutputFolder out = new OutputFolder(outFolder);
            Report report = reviewed.report().tests().isEmpty()
                    ? reviewed.report()
                    : verify(
                            reviewed,
                            revisions,
                            outFolder,
                            build,
                            cache.open(revisions, machine.environment()),
                            workerMegabytes);
            if (Files.exists(out.reportFile()) && Files.isSameFile(reportFile, out.reportFile())) {
                Files.copy(
                        reportFile,
                        out.reportFile().resolveSibling("report.before-review.json"),
                        StandardCopyOption.REPLACE_EXISTING);
            }
            return out.write(report, Reports.patch(report, reviewed.variants(), revisions), revisions);
        } catch (FormatException e) {
            throw usage(String.valueOf(e.getMessage()));
        }
    }

    private Report verify(
            Reviewed reviewed,
            Revisions revisions,
            Path out,
            BuildOptions build,
            Cache cache,
            @Nullable Integer workerMegabytes)
            throws IOException {
        Report report = reviewed.report();
        try (Scratch scratch = new Scratch(machine.temporaryFolder())) {
            Set<String> paths = new TreeSet<>(linesWithGoals(report).lines().keySet());
            report.files().forEach(file -> paths.add(file.path()));
            Builder.Ready built = new Builder(
                            machine.site(scratch.folder("build"), out, cache, progress), revisions, build, paths)
                    .build();
            Project project = built.project().withHeap(workerMegabytes);
            Goals goals = Goals.inChange(project, Program.of(project), linesWithGoals(report));
            Verifier verifier = new Verifier(machine.sandbox(), built.tool(), project, goals, scratch.folder("verify"));

            progress.stage("Running the reviewed tests");
            List<NewTest> on = report.tests().stream()
                    .filter(test -> !reviewed.variants().containsKey(test.id()))
                    .toList();
            Map<String, Miss> rejected = new LinkedHashMap<>(
                    verifier.measure(report.files(), on, Deadline.never()).rejected());

            List<NewTest> passed =
                    on.stream().filter(test -> !rejected.containsKey(test.id())).toList();
            rejected.putAll(
                    verifier.reorder(verifier.compile(report.files(), passed, Deadline.never()), Neighbours.UNKNOWN));

            progress.stage("Checking the patch with the project's own build");
            List<NewTest> measured = report.tests().stream()
                    .filter(test -> !rejected.containsKey(test.id()))
                    .toList();
            Set<String> broken = report.updates().stream()
                    .map(test -> test.className() + "#" + test.name())
                    .collect(Collectors.toSet());
            Verifier.Admission admission = verifier.gate(report.files(), measured, reviewed.variants(), broken);
            rejected.putAll(admission.rejected());

            List<String> notes = new ArrayList<>(built.notes());
            notes.addAll(admission.notes());
            Map<String, String> names = new HashMap<>();
            report.tests().forEach(test -> names.put(test.id(), test.className() + "#" + test.name()));
            rejected.forEach(
                    (id, miss) -> notes.add(names.get(id) + " was left out after the review. " + miss.detail()));
            return Reports.withNotes(Reports.without(report, rejected, reviewed.variants()), notes);
        }
    }

    private static Change linesWithGoals(Report report) {
        Map<String, Set<Integer>> lines = new TreeMap<>();
        report.goals()
                .forEach(goal -> lines.computeIfAbsent(goal.path(), path -> new TreeSet<>())
                        .add(goal.line()));
        return new Change(lines);
    }

    private static String read(Path file, String option) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            String why = Files.isRegularFile(file) ? " as UTF-8 text" : ", which is no file";
            throw usage("Cannot read " + file + why + ": check the path given to " + option + ".");
        }
    }
}
