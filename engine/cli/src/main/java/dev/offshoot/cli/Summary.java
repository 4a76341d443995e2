package dev.offshoot.cli;

import dev.offshoot.core.pipeline.Delivery;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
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
                report.tests().stream().map(Summary::describe).toList());
        section(lines, "Notes", report.notes());
        lines.add("");
        if (report.goals().isEmpty()) {
            lines.add("No goals: no changed branch or line lacks a test.");
        } else {
            lines.add("Covered " + share(report.goals(), "goal", "goals") + ": "
                    + share(ofKind(report, GoalResult.Kind.BRANCH), "branch", "branches") + " and "
                    + share(ofKind(report, GoalResult.Kind.LINE), "line", "lines") + ".");
        }
        if (report.tests().isEmpty()) {
            lines.add("No tests added; " + delivery.patchFile() + " is empty.");
        } else {
            lines.add("Added " + count(report.tests().size(), "test", "tests") + " in "
                    + count(delivery.addedLines(), "line", "lines") + " to "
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

    private static String describe(NewTest test) {
        String simpleName = test.className().substring(test.className().lastIndexOf('.') + 1);
        return simpleName + "." + test.name() + "  (" + count(test.goals().size(), "goal", "goals") + ")";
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
