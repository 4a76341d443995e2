package dev.offshoot.ui;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.SuspectedBug;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run found, as the service's page and the command's file both show it. */
public record RunView(
        List<Figure> figures,
        List<String> notes,
        @Nullable Plot plot,
        List<Bug> bugs,
        List<File> files,
        List<Goal> left,
        List<Goal> covered) {
    public record Goal(String place, String method, String description, String reason) {}

    public record Bug(String place, String exception, String testClass, List<Line> reproducer) {}

    /** A changed file, with how many of its lines are of each kind. */
    public record File(String path, long before, long now, long left, List<Line> lines) {}

    public static RunView of(RunFacts run) {
        Map<Boolean, List<Goal>> goals = run.goals().stream()
                .collect(Collectors.partitioningBy(
                        GoalResult::covered, Collectors.mapping(RunView::goal, Collectors.toList())));
        List<Goal> covered = goals.getOrDefault(true, List.of());
        List<Figure> figures = new ArrayList<>();
        share(run.goals(), GoalResult.Kind.BRANCH, "branches that lacked a test now have one")
                .ifPresent(figures::add);
        share(run.goals(), GoalResult.Kind.LINE, "lines that lacked a test now have one")
                .ifPresent(figures::add);
        if (run.mutants() > 0) {
            figures.add(new Figure(run.deadMutants() + " of " + run.mutants(), "mutants that lived are now killed"));
        }
        return new RunView(
                figures,
                notesOf(run),
                run.timeline().isEmpty() || run.goals().isEmpty()
                        ? null
                        : Plot.of(run.timeline(), run.goals().size(), covered.size()),
                run.bugs().stream().map(RunView::bug).toList(),
                run.changes().stream()
                        .filter(file -> run.sources().containsKey(file.path()))
                        .map(file -> file(file, run))
                        .sorted(Comparator.comparing(file -> file.now() + file.left() == 0))
                        .toList(),
                goals.getOrDefault(false, List.of()),
                covered);
    }

    private static List<String> notesOf(RunFacts run) {
        long capped = run.goals().stream()
                .flatMap(goal -> Stream.ofNullable(goal.miss()))
                .filter(miss -> miss.reason() == Miss.Reason.OVER_TEST_CAP)
                .count();
        return Stream.concat(
                        capped == 0
                                ? Stream.of()
                                : Stream.of("Tests were found for " + Words.count(capped, "more goal")
                                        + ", but did not fit under the caps on tests, lines and values."),
                        run.notes().stream())
                .toList();
    }

    private static Optional<Figure> share(List<GoalResult> goals, GoalResult.Kind kind, String label) {
        List<GoalResult> ofKind =
                goals.stream().filter(goal -> goal.kind() == kind).toList();
        return ofKind.isEmpty()
                ? Optional.empty()
                : Optional.of(new Figure(
                        ofKind.stream().filter(GoalResult::covered).count() + " of " + ofKind.size(), label));
    }

    private static File file(ChangedFile file, RunFacts run) {
        Map<Integer, Line.Kind> kinds = new HashMap<>();
        Map<Integer, List<GoalResult>> missed = new HashMap<>();
        file.coveredBefore().forEach(line -> kinds.put(line, Line.Kind.BEFORE));
        for (GoalResult goal : run.goals()) {
            if (goal.path().equals(file.path())) {
                if (!goal.covered()) {
                    missed.computeIfAbsent(goal.line(), line -> new ArrayList<>())
                            .add(goal);
                }
                kinds.put(goal.line(), missed.containsKey(goal.line()) ? Line.Kind.LEFT : Line.Kind.NOW);
            }
        }
        List<Line> lines = new ArrayList<>();
        Set<String> justSaid = Set.of();
        for (Line line : new Listing(run.sources().getOrDefault(file.path(), ""), file.methods())
                .around(kinds.keySet(), number -> kinds.getOrDefault(number, Line.Kind.PLAIN))) {
            lines.add(line);
            Set<String> reasons = reasonsOf(missed.getOrDefault(line.number(), List.of()));
            // The lines of one block are mostly left for one reason.
            if (!reasons.equals(justSaid)) {
                reasons.forEach(reason -> lines.add(Line.of(Line.Kind.NOTE, reason)));
            }
            justSaid = line.kind() == Line.Kind.PLAIN ? justSaid : reasons;
        }
        return new File(
                file.path(),
                Collections.frequency(kinds.values(), Line.Kind.BEFORE),
                Collections.frequency(kinds.values(), Line.Kind.NOW),
                missed.size(),
                lines);
    }

    /** Where the line itself was missed, its branches add nothing. */
    private static Set<String> reasonsOf(List<GoalResult> missed) {
        boolean whole = missed.stream().anyMatch(goal -> goal.kind() == GoalResult.Kind.LINE);
        return missed.stream()
                .filter(goal -> !whole || goal.kind() == GoalResult.Kind.LINE)
                .map(goal -> (whole ? "" : "Not covered: " + goal.description() + ". ")
                        + goal(goal).reason())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Bug bug(SuspectedBug bug) {
        return new Bug(
                Words.fileName(bug.path()) + ":" + bug.line(),
                bug.exception() + (bug.message() == null ? "" : ": " + bug.message()),
                bug.testClass(),
                new Listing(bug.reproducer(), List.of()).whole());
    }

    private static Goal goal(GoalResult goal) {
        Miss miss = goal.miss();
        return new Goal(
                Words.fileName(goal.path()) + ":" + goal.line(),
                goal.method(),
                goal.description(),
                miss == null ? "" : miss.detail());
    }
}
