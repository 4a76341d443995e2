package dev.offshoot.core.pipeline;

import dev.offshoot.model.Report;
import java.nio.file.Path;
import java.util.Map;

/** What a run wrote, and the text of the changed sources by path. */
public record Delivery(Report report, int addedLines, Path patchFile, Path reportFile, Map<String, String> sources) {}
