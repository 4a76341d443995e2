package dev.offshoot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.core.pipeline.Delivery;
import dev.offshoot.model.Report;
import dev.offshoot.ui.Pages;
import dev.offshoot.ui.RunFacts;
import dev.offshoot.ui.RunFilePage;
import dev.offshoot.ui.RunView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The run as one HTML file, beside its report. */
final class RunFile {
    private RunFile() {}

    static Path write(Delivery delivery, List<String> log) throws IOException {
        Report report = delivery.report();
        var page = RunFilePage.of(report, RunView.of(RunFacts.of(report, delivery.sources())), log);
        // A lone surrogate, which a generated string may hold, would make Files.writeString fail.
        return Files.write(
                delivery.reportFile().resolveSibling("run.html"),
                new Pages().renderAlone(page).getBytes(UTF_8));
    }
}
