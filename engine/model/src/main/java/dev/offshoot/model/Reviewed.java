package dev.offshoot.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A report after its review.
 *
 * @param report without the dropped tests; a goal that only dropped tests or suspected bugs reached is a miss
 * @param variants for {@link Patch#of}: each suspected bug, switched off, with the reviewer's values
 */
public record Reviewed(Report report, Map<String, Variant> variants) {

    private static final String BUG_REASON = "Suspected bug: the code does not give the reviewed value";

    /**
     * Applies answers to a report.
     *
     * @throws FormatException if they name a test or value that the report lacks, or hold a value of the wrong type
     */
    public static Reviewed of(Report report, Answers answers) {
        Map<String, Answers.Answer> byTest = new HashMap<>();
        for (Answers.Answer answer : answers.tests()) {
            if (report.tests().stream().noneMatch(test -> test.id().equals(answer.test()))) {
                throw new FormatException("The answers name test " + answer.test()
                        + ", which the report lacks. Give the report that was reviewed.");
            }
            if (byTest.put(answer.test(), answer) != null) {
                throw new FormatException("The answers name test " + answer.test() + " twice. Keep one.");
            }
        }
        List<NewTest> tests = new ArrayList<>();
        Map<String, Variant> variants = new HashMap<>();
        Set<String> reached = new HashSet<>();
        Set<String> givenUp = new HashSet<>();
        for (NewTest test : report.tests()) {
            Answers.Answer answer =
                    byTest.getOrDefault(test.id(), new Answers.Answer(test.id(), Answers.Verdict.KEEP, Map.of()));
            (answer.verdict() == Answers.Verdict.KEEP ? reached : givenUp).addAll(test.goals());
            if (answer.verdict() != Answers.Verdict.DROP) {
                // A test that is switched off kills nothing.
                tests.add(answer.verdict() == Answers.Verdict.BUG ? test.withKills(List.of()) : test);
            }
            if (answer.verdict() == Answers.Verdict.BUG) {
                variants.put(test.id(), suspectedBug(test, answer.values()));
            }
        }
        givenUp.removeAll(reached);
        List<GoalResult> goals = report.goals().stream()
                .map(goal -> givenUp.contains(goal.id()) ? dropped(goal) : goal)
                .toList();
        List<TestFile> files =
                report.files().stream().filter(file -> file.isNeededBy(tests)).toList();
        return new Reviewed(report.withTests(goals, files, List.copyOf(tests)), Map.copyOf(variants));
    }

    private static Variant suspectedBug(NewTest test, Map<String, String> values) {
        Variant variant = new Variant(values, BUG_REASON);
        for (String id : values.keySet()) {
            ExpectedValue value = test.values().stream()
                    .filter(candidate -> candidate.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new FormatException("Test " + test.id() + " has no value " + id + "."));
            try {
                variant.code(test, value);
            } catch (FormatException e) {
                throw new FormatException("Value " + id + " of test " + test.id() + ": " + e.getMessage(), e);
            }
        }
        return variant;
    }

    private static GoalResult dropped(GoalResult goal) {
        Miss miss = new Miss(Miss.Reason.DROPPED_IN_REVIEW, "A reviewer dropped its test, or called the result a bug.");
        return new GoalResult(
                goal.id(), goal.kind(), goal.path(), goal.line(), goal.method(), goal.description(), miss);
    }
}
