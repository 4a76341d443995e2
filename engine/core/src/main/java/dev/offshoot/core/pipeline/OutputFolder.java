package dev.offshoot.core.pipeline;

import static dev.offshoot.core.problem.OffshootException.usage;

import dev.offshoot.core.git.Revisions;
import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.FormatException;
import dev.offshoot.model.Patch;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.util.RawParseUtils;

/** The folder named by {@code --out}. */
final class OutputFolder {
    private final Path folder;

    /** Fails now, not after the search, if nothing can be written there. */
    OutputFolder(Path folder) {
        this.folder = folder;
        try {
            Files.createDirectories(folder);
            // A folder with other files in it is the user's, and git must go on seeing them.
            try (Stream<Path> files = Files.list(folder)) {
                if (files.findAny().isEmpty()) {
                    Files.writeString(folder.resolve(".gitignore"), "*\n");
                }
            }
            Files.delete(Files.createTempFile(folder, ".offshoot", null));
        } catch (IOException e) {
            throw usage("Cannot write to the folder " + folder + ": give another with --out.");
        }
    }

    static Path logsIn(Path folder) {
        return folder.resolve("logs");
    }

    Path reportFile() {
        return folder.resolve("report.json");
    }

    /** Empty if there is none yet, so that a script may always ask to resume. */
    Optional<Report> earlierReport(Revisions revisions) throws IOException {
        if (!Files.exists(reportFile())) {
            return Optional.empty();
        }
        try {
            Report report = ReportJson.read(Files.readString(reportFile()));
            if (!report.head().equals(revisions.head()) || !report.base().isEmpty()) {
                throw usage(
                        reportFile() + " is not from generate on this commit. If its tests are committed, leave out "
                                + "--resume: they are seeds now. Else give --head " + report.head() + ".");
            }
            Reports.patch(report, Map.of(), revisions);
            return Optional.of(report);
        } catch (FormatException e) {
            throw usage("Cannot resume from " + reportFile() + ". " + e.getMessage());
        }
    }

    Delivery write(Report report, Patch patch, Revisions revisions) throws IOException {
        Path patchFile = folder.resolve("patch.diff");
        replace(patchFile, patch.diff());
        replace(reportFile(), ReportJson.write(report).getBytes(StandardCharsets.UTF_8));
        Map<String, String> sources = new HashMap<>();
        for (ChangedFile file : report.changes()) {
            revisions.read(file.path()).ifPresent(bytes -> sources.put(file.path(), RawParseUtils.decode(bytes)));
        }
        return new Delivery(report, patch.addedLines(), patchFile, reportFile(), sources);
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path partial = Files.write(file.resolveSibling(file.getFileName() + ".part"), bytes);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
