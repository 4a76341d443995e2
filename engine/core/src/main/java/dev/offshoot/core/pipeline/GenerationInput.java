package dev.offshoot.core.pipeline;

import dev.offshoot.core.cache.Cache;
import dev.offshoot.core.cache.Digest;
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
import java.util.stream.Stream;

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
        Cache cache,
        Progress progress) {

    /** As in {@link dev.offshoot.model.Report#base()}. */
    public String base() {
        return revisions.base();
    }

    public String head() {
        return revisions.head();
    }

    /** Where runs leave their results for the next. All the code is a task for {@code --resume}. */
    Cache lastRuns() {
        return base().isEmpty() ? Cache.NONE : cache;
    }

    /** Equal for runs that can go on from each other. */
    String lineage() {
        return Digest.of(Stream.of(base(), randomSeed, tuning.fingerprint()));
    }
}
