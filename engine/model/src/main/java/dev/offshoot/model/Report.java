package dev.offshoot.model;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All that a run found: the content of {@code report.json}.
 *
 * @param base the commit that the change is measured from; empty for a root commit, or when all code counts as changed
 * @param head the commit that the patch applies to
 * @param files the test sources that the patch touches
 * @param tests the new tests, best first
 * @param notes what a person should know, such as an existing test that fails
 * @param mutants those of changed lines that the existing tests let live
 * @param timeline in order; it varies from run to run
 */
public record Report(
        int formatVersion,
        String base,
        String head,
        long randomSeed,
        List<GoalResult> goals,
        List<TestFile> files,
        List<NewTest> tests,
        List<String> notes,
        List<Mutant> mutants,
        List<SuspectedBug> suspectedBugs,
        List<ChangedFile> changes,
        List<Moment> timeline) {

    public static final int FORMAT_VERSION = 1;

    public Report {
        changes = Objects.requireNonNullElse(changes, List.of());
        timeline = Objects.requireNonNullElse(timeline, List.of());
    }

    /** One that says nothing yet of the changed code, nor of the search's course. */
    public Report(
            int formatVersion,
            String base,
            String head,
            long randomSeed,
            List<GoalResult> goals,
            List<TestFile> files,
            List<NewTest> tests,
            List<String> notes,
            List<Mutant> mutants,
            List<SuspectedBug> suspectedBugs) {
        this(
                formatVersion,
                base,
                head,
                randomSeed,
                goals,
                files,
                tests,
                notes,
                mutants,
                suspectedBugs,
                List.of(),
                List.of());
    }

    public Report withCoverage(List<ChangedFile> newChanges, List<Moment> newTimeline) {
        return new Report(
                formatVersion,
                base,
                head,
                randomSeed,
                goals,
                files,
                tests,
                notes,
                mutants,
                suspectedBugs,
                newChanges,
                newTimeline);
    }

    public Report withTests(List<GoalResult> newGoals, List<TestFile> newFiles, List<NewTest> newTests) {
        return new Report(
                formatVersion,
                base,
                head,
                randomSeed,
                newGoals,
                newFiles,
                newTests,
                notes,
                mutants,
                suspectedBugs,
                changes,
                timeline);
    }

    public Report withMutants(List<Mutant> newMutants) {
        return new Report(
                formatVersion,
                base,
                head,
                randomSeed,
                goals,
                files,
                tests,
                notes,
                newMutants,
                suspectedBugs,
                changes,
                timeline);
    }

    /** The mutants that some test kills. */
    public List<Mutant> deadMutants() {
        Set<String> killed =
                tests.stream().flatMap(test -> test.kills().stream()).collect(Collectors.toSet());
        return mutants.stream().filter(mutant -> killed.contains(mutant.id())).toList();
    }

    /** The tests that are new values for existing ones. */
    public List<NewTest> updates() {
        return tests.stream().filter(test -> test.form() == NewTest.Form.UPDATE).toList();
    }

    /** The other tests. */
    public List<NewTest> additions() {
        return tests.stream().filter(test -> test.form() != NewTest.Form.UPDATE).toList();
    }

    public Report withNotes(List<String> newNotes) {
        return new Report(
                formatVersion,
                base,
                head,
                randomSeed,
                goals,
                files,
                tests,
                newNotes,
                mutants,
                suspectedBugs,
                changes,
                timeline);
    }
}
