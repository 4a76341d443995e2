package dev.offshoot.core.pipeline;

import dev.offshoot.model.Report;
import java.nio.file.Path;

/** What a run wrote. */
public record Delivery(Report report, int addedLines, Path patchFile, Path reportFile) {}
