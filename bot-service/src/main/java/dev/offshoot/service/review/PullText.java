package dev.offshoot.service.review;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Seed;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.ui.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The words of a pull request and of its commit. They name no expected value.
 *
 * @param description plain paragraphs that hold nothing from the repository
 */
record PullText(Report report, String title, String description, boolean isDraft) {

    static final String UNDO = "To have tests offered again, comment `/offshoot run again`.";

    private static final int MAX_METHODS = 5;
    private static final int MAX_TESTS = 10;
    private static final int MAX_TESTS_IN_COMMIT = 100;

    static PullText draft(Report report) {
        return of(
                report,
                true,
                "This is a draft: some expected values are wrong on purpose, and every new test is switched off, until someone has reviewed them."
                        + (report.updates().isEmpty()
                                ? ""
                                : " A broken test stays as it is until then, with the proposed values in a comment."));
    }

    /** Only now may it say what the tests did on the parent. Takes the ids of those that were called a bug. */
    static PullText reviewed(Report report, Set<String> suspectedBugs) {
        long off = report.additions().stream()
                .filter(test -> suspectedBugs.contains(test.id()))
                .count();
        long red = suspectedBugs.size() - off;
        long altered = report.additions().stream()
                .filter(test -> test.onParent() == NewTest.OnParent.DIFFERENT && !suspectedBugs.contains(test.id()))
                .count();
        return of(
                report,
                false,
                "The expected values were reviewed, and the tests were built and run again."
                        + (altered == 0
                                ? ""
                                : " The pushed change altered the result of " + Words.count(altered, "new test") + ".")
                        + (off == 0
                                ? ""
                                : " " + stay(off, "test", "with a suspected bug")
                                        + " switched off, holding the reviewer's values.")
                        + (red == 0
                                ? ""
                                : " " + stay(red, "existing test", "with a suspected bug")
                                        + " red, with the reviewer's values in a comment."));
    }

    private static String stay(long count, String noun, String which) {
        return Words.count(count, noun) + " " + which + (count == 1 ? " stays" : " stay");
    }

    private static PullText of(Report report, boolean isDraft, String status) {
        List<String> paragraphs = new ArrayList<>();
        if (!report.goals().isEmpty()) {
            paragraphs.add("Covers "
                    + report.goals().stream().filter(GoalResult::covered).count() + " of the "
                    + report.goals().size() + " branches and lines of changed code that the existing tests miss.");
        }
        if (!report.deadMutants().isEmpty()) {
            paragraphs.add("Kills " + report.deadMutants().size() + " of the "
                    + Words.count(report.mutants().size(), "mutant") + " that the existing tests let live.");
        }
        if (!report.updates().isEmpty()) {
            paragraphs.add("The change broke " + Words.count(report.updates().size(), "existing test")
                    + " by altering a value. Take a new value only if that was meant.");
        }
        paragraphs.add(status);
        return new PullText(
                report,
                action(report) + " for the changes in " + Words.commit(report.head()),
                String.join("\n\n", paragraphs),
                isDraft);
    }

    /** The same, for tests whose draft was merged. */
    PullText asCorrection() {
        return new PullText(
                report,
                "Correct the tests for the changes in " + Words.commit(report.head()),
                "These tests were merged before their review, switched off and with some wrong values. "
                        + (report.tests().isEmpty()
                                ? "The review dropped them all, so this removes them."
                                : "This puts them right.\n\n" + description),
                isDraft);
    }

    /** Takes the address of the review's page. */
    Proposal proposal(String branch, String target, String page) {
        List<String> parts = new ArrayList<>(List.of(description));
        parts.add(isDraft ? "**[Review the tests](" + page + ")**" : "[See the review](" + page + ")");
        List<String> methods = report.goals().stream()
                .filter(GoalResult::covered)
                .map(GoalResult::method)
                .distinct()
                .toList();
        if (!methods.isEmpty()) {
            parts.add("Newly covered: " + String.join(", ", some(methods, MAX_METHODS, Inert::code)) + ".");
        }
        if (!report.tests().isEmpty()) {
            parts.add("- " + String.join("\n- ", some(report.tests(), MAX_TESTS, PullText::origin)));
        }
        parts.add("If you close this, it does not come back. " + UNDO);
        return new Proposal(branch, target, title, String.join("\n\n", parts));
    }

    private static String origin(NewTest test) {
        String name = Inert.code(test.name());
        Seed seed = test.seed();
        if (test.form() == NewTest.Form.UPDATE) {
            return name + " gets new values";
        }
        if (test.form().isRow()) {
            return name + " gets new rows";
        }
        if (seed == null) {
            return name + " was written from scratch";
        }
        String home = seed.className().substring(seed.className().lastIndexOf('.') + 1);
        return name + " grew from " + Inert.code(home + "." + seed.name());
    }

    private static <T> List<String> some(List<T> all, int most, Function<T, String> words) {
        List<String> said = new ArrayList<>(all.stream().limit(most).map(words).toList());
        if (all.size() > most) {
            said.add("and " + (all.size() - most) + " more");
        }
        return said;
    }

    private static String action(Report report) {
        int updated = report.updates().size();
        if (report.additions().isEmpty() && updated > 0) {
            return "Update " + Words.count(updated, "test");
        }
        return "Add " + Words.count(report.additions().size(), "test") + (updated == 0 ? "" : " and update " + updated);
    }

    String commitMessage() {
        String body = description
                .lines()
                .map(line -> line.replaceAll("(.{1,72})(?: |$)", "$1\n"))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        List<String> names = some(
                report.tests(),
                MAX_TESTS_IN_COMMIT,
                test -> Inert.identifier(test.name()) + (test.form() == NewTest.Form.UPDATE ? " (updated)" : ""));
        return title + "\n\n" + body + (names.isEmpty() ? "" : "\n- " + String.join("\n- ", names) + "\n");
    }
}
