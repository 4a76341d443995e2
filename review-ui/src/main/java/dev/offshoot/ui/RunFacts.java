package dev.offshoot.ui;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Moment;
import dev.offshoot.model.Report;
import dev.offshoot.model.SuspectedBug;
import java.util.List;
import java.util.Map;

/**
 * The part of a report that gives no expected value away.
 *
 * @param sources the text of changed files, by path
 */
public record RunFacts(
        List<GoalResult> goals,
        List<String> notes,
        int mutants,
        int deadMutants,
        List<SuspectedBug> bugs,
        List<ChangedFile> changes,
        List<Moment> timeline,
        Map<String, String> sources) {
    public static RunFacts of(Report report, Map<String, String> sources) {
        return new RunFacts(
                report.goals(),
                report.notes(),
                report.mutants().size(),
                report.deadMutants().size(),
                report.suspectedBugs(),
                report.changes(),
                report.timeline(),
                sources);
    }
}
