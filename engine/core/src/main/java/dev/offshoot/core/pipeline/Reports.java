package dev.offshoot.core.pipeline;

import dev.offshoot.core.git.Revisions;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.Report;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.Variant;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Last changes to a report before it is delivered. */
final class Reports {
    private Reports() {}

    static Report withNotes(Report report, List<String> notes) {
        return report.withNotes(Stream.concat(notes.stream(), report.notes().stream())
                .distinct()
                .toList());
    }

    /** Less some tests, by id. A goal that no remaining test covers, of those that are on, takes its test's reason. */
    static Report without(Report report, Map<String, Miss> rejected, Map<String, Variant> switchedOff) {
        List<NewTest> kept = report.tests().stream()
                .filter(test -> !rejected.containsKey(test.id()))
                .toList();
        Map<String, Miss> lost = new HashMap<>();
        for (NewTest test : report.tests()) {
            Miss miss = rejected.get(test.id());
            if (miss != null) {
                test.goals().forEach(goal -> lost.putIfAbsent(goal, miss));
            }
        }
        kept.stream()
                .filter(test -> !switchedOff.containsKey(test.id()))
                .forEach(test -> test.goals().forEach(lost::remove));
        List<GoalResult> goals = report.goals().stream()
                .map(goal -> goal.covered() && lost.containsKey(goal.id())
                        ? new GoalResult(
                                goal.id(),
                                goal.kind(),
                                goal.path(),
                                goal.line(),
                                goal.method(),
                                goal.description(),
                                lost.get(goal.id()))
                        : goal)
                .toList();
        List<TestFile> files =
                report.files().stream().filter(file -> file.isNeededBy(kept)).toList();
        return report.withTests(goals, files, kept);
    }

    /** Against the commit itself, so that it applies there whatever became of the scratch copy. */
    static Patch patch(Report report, Map<String, Variant> variants, Revisions revisions) throws IOException {
        Map<String, byte[]> originals = new HashMap<>();
        for (TestFile file : report.files()) {
            revisions.read(file.path()).ifPresent(bytes -> originals.put(file.path(), bytes));
        }
        return Patch.of(report.files(), report.tests(), originals, variants);
    }
}
