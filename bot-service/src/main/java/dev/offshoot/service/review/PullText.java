package dev.offshoot.service.review;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.ui.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The words of a pull request and of its commit. They name no expected value. */
record PullText(Review review, Report report) {

    Proposal draft() {
        return proposal(
                "This is a draft: some expected values are wrong on purpose, and every new test is switched off, until someone has reviewed them."
                        + (report.updates().isEmpty()
                                ? ""
                                : " A broken test stays as it is until then, with the proposed values in a comment."));
    }

    /** Only now may it say what the tests did on the parent. Takes the ids of those that were called a bug. */
    Proposal reviewed(Set<String> suspectedBugs) {
        long off = report.additions().stream()
                .filter(test -> suspectedBugs.contains(test.id()))
                .count();
        long red = suspectedBugs.size() - off;
        long altered = report.additions().stream()
                .filter(test -> test.onParent() == NewTest.OnParent.DIFFERENT && !suspectedBugs.contains(test.id()))
                .count();
        return proposal("The expected values were reviewed, and the tests were built and run again."
                + (altered == 0 ? "" : " The change altered the result of " + Words.count(altered, "new test") + ".")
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

    private Proposal proposal(String status) {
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
        return new Proposal(
                review.botBranch(),
                review.branch().name(),
                action() + " for the changes in " + Words.commit(report.head()),
                String.join("\n\n", paragraphs));
    }

    private String action() {
        int updated = report.updates().size();
        if (report.additions().isEmpty() && updated > 0) {
            return "Update " + Words.count(updated, "test");
        }
        return "Add " + Words.count(report.additions().size(), "test") + (updated == 0 ? "" : " and update " + updated);
    }

    String commitMessage(Proposal proposal) {
        String body = proposal.body()
                .lines()
                .map(line -> line.replaceAll("(.{1,72})(?: |$)", "$1\n"))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        return proposal.title() + "\n\n" + body + "\n"
                + report.tests().stream()
                        .map(test -> "- " + test.name() + (test.form() == NewTest.Form.UPDATE ? " (updated)\n" : "\n"))
                        .collect(Collectors.joining());
    }
}
