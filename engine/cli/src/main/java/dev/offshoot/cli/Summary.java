package dev.offshoot.cli;

import dev.offshoot.core.pipeline.Delivery;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.SuspectedBug;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The end of a run in words. The totals come last, where they stay on the screen. */
final class Summary {
    private Summary() {}

    static List<String> of(Delivery delivery, boolean applied) {
        Report report = delivery.report();
        List<String> lines = new ArrayList<>();
        section(lines, "Goals left", goalsLeft(report));
        section(
                lines,
                "New tests",
                report.additions().stream().map(Summary::describe).toList());
        section(lines, "Existing tests that the change broke; check their new values", updates(report));
        section(lines, "Suspected bugs, which no test pins", suspectedBugs(report));
        section(lines, "Notes", report.notes());
        lines.add("");
        if (report.goals().isEmpty()) {
            lines.add("No goals: no changed branch or line lacks a test.");
        } else {
            lines.add("Covered " + share(report.goals(), "goal", "goals") + ": "
                    + share(ofKind(report, GoalResult.Kind.BRANCH), "branch", "branches") + " and "
                    + share(ofKind(report, GoalResult.Kind.LINE), "line", "lines") + ".");
        }
        if (!report.mutants().isEmpty()) {
            lines.add("Killed " + report.deadMutants().size() + " of "
                    + count(report.mutants().size(), "mutant", "mutants") + " that the existing tests let live.");
        }
        if (report.tests().isEmpty()) {
            lines.add("No tests added; " + delivery.patchFile() + " is empty.");
        } else {
            lines.add(done(report) + " in " + count(delivery.addedLines(), "line", "lines")
                    + (report.updates().isEmpty() ? " to " : " of ")
                    + count(report.files().size(), "file", "files") + ".");
            lines.add(
                    applied
                            ? "They are in your working tree, and in " + delivery.patchFile() + "."
                            : "To take them, run at the top of the repository: git apply "
                                    + forShell(delivery.patchFile()));
        }
        lines.add("The report is " + delivery.reportFile() + ".");
        return lines;
    }

    /** Goals of one method that were missed for the same reason share it. */
    private static List<String> goalsLeft(Report report) {
        record Group(String path, String method, String reason) {}
        Map<Group, List<GoalResult>> groups = new LinkedHashMap<>();
        List<GoalResult> inOrder = new ArrayList<>(report.goals());
        inOrder.sort(Comparator.comparing(GoalResult::path).thenComparingInt(GoalResult::line));
        for (GoalResult goal : inOrder) {
            Miss miss = goal.miss();
            if (miss != null) {
                groups.computeIfAbsent(new Group(goal.path(), goal.method(), miss.detail()), any -> new ArrayList<>())
                        .add(goal);
            }
        }
        List<String> lines = new ArrayList<>();
        groups.forEach((group, goals) -> {
            lines.add(group.method() + ": " + group.reason());
            String file = group.path().substring(group.path().lastIndexOf('/') + 1);
            goals.forEach(goal -> lines.add("  " + file + ":" + goal.line() + "  " + goal.description()));
        });
        return lines;
    }

    private static String done(Report report) {
        String added = "Added " + count(report.additions().size(), "test", "tests");
        int updated = report.updates().size();
        if (updated == 0) {
            return added;
        }
        return report.additions().isEmpty()
                ? "Updated " + count(updated, "test", "tests")
                : added + " and updated " + updated;
    }

    private static String describe(NewTest test) {
        List<String> facts = new ArrayList<>();
        if (!test.goals().isEmpty() || test.kills().isEmpty()) {
            facts.add(count(test.goals().size(), "goal", "goals"));
        }
        if (!test.kills().isEmpty()) {
            facts.add(count(test.kills().size(), "mutant", "mutants"));
        }
        if (test.onParent() == NewTest.OnParent.DIFFERENT) {
            facts.add("the change altered this result");
        }
        return nameOf(test) + "  (" + String.join(", ", facts) + ")";
    }

    private static List<String> updates(Report report) {
        List<String> lines = new ArrayList<>();
        for (NewTest test : report.updates()) {
            lines.add(nameOf(test));
            test.edits().forEach(edit -> lines.add("  " + edit));
            test.values()
                    .forEach(value -> lines.add("  Now `" + value.subject() + "` is `"
                            + test.source().substring(value.start(), value.end()) + "`."));
        }
        return lines;
    }

    private static List<String> suspectedBugs(Report report) {
        List<String> lines = new ArrayList<>();
        for (SuspectedBug bug : report.suspectedBugs()) {
            lines.add(bug.path().substring(bug.path().lastIndexOf('/') + 1) + ":" + bug.line() + "  "
                    + simple(bug.exception())
                    + (bug.message() == null ? "" : ": " + bug.message().replaceAll("\\p{Cntrl}+", " ")));
            lines.add("  To see it, in " + simple(bug.testClass()) + ":");
            bug.reproducer().lines().forEach(line -> lines.add("    " + line));
        }
        return lines;
    }

    private static String nameOf(NewTest test) {
        return simple(test.className()) + "." + test.name();
    }

    private static String simple(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    private static void section(List<String> lines, String title, List<String> items) {
        if (!items.isEmpty()) {
            lines.add("");
            lines.add(title + ":");
            items.forEach(item -> lines.add("  " + item));
        }
    }

    private static List<GoalResult> ofKind(Report report, GoalResult.Kind kind) {
        return report.goals().stream().filter(goal -> goal.kind() == kind).toList();
    }

    private static String share(List<GoalResult> goals, String one, String many) {
        return goals.stream().filter(GoalResult::covered).count() + " of " + count(goals.size(), one, many);
    }

    private static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    private static String forShell(Path file) {
        String path = file.toAbsolutePath().normalize().toString();
        return path.matches("[\\w./+-]+") ? path : "'" + path.replace("'", "'\\''") + "'";
    }
}
