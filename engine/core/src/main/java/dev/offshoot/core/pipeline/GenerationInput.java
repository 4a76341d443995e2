package dev.offshoot.core.pipeline;

import dev.offshoot.core.change.Change;
import dev.offshoot.core.git.Revisions;
import dev.offshoot.core.problem.Progress;
import dev.offshoot.core.project.Project;
import dev.offshoot.core.sandbox.Sandbox;
import dev.offshoot.core.search.Tuning;
import dev.offshoot.core.tool.BuildTool;
import dev.offshoot.model.Report;
import java.nio.file.Path;
import java.util.Optional;

/**
 * All that a {@link Generation} works from.
 *
 * @param scratch an empty folder, removed after the run
 * @param budgets with the time that is left
 * @param earlier a report on the same commit, whose tests are kept and whose goals need no more
 */
public record GenerationInput(
        Sandbox sandbox,
        BuildTool buildTool,
        Project project,
        Change change,
        Revisions revisions,
        Path scratch,
        Budgets budgets,
        long randomSeed,
        Tuning tuning,
        Optional<Report> earlier,
        Progress progress) {

    /** As in {@link dev.offshoot.model.Report#base()}. */
    public String base() {
        return revisions.base();
    }

    public String head() {
        return revisions.head();
    }
}
