package dev.offshoot.service.review;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Report;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.ui.Words;
import java.util.stream.Collectors;

/** The words of a pull request and of its commit. They name no expected value. */
record PullText(Review review, Report report) {

    Proposal draft() {
        return proposal(
                "This is a draft: some expected values are wrong on purpose, and every new test is switched off, until someone has reviewed them.");
    }

    Proposal reviewed(int suspectedBugs) {
        return proposal("The expected values were reviewed, and the tests were built and run again."
                + (suspectedBugs == 0
                        ? ""
                        : " " + Words.count(suspectedBugs, "test") + " with a suspected bug stay"
                                + (suspectedBugs == 1 ? "s" : "") + " switched off, holding the reviewer's values."));
    }

    private Proposal proposal(String status) {
        long covered = report.goals().stream().filter(GoalResult::covered).count();
        return new Proposal(
                review.botBranch(),
                review.branch().name(),
                "Add " + Words.count(report.tests().size(), "test") + " for the changes in "
                        + Words.commit(report.head()),
                "Covers " + covered + " of the " + report.goals().size()
                        + " branches and lines of changed code that the existing tests miss.\n\n" + status);
    }

    String commitMessage(Proposal proposal) {
        String body = proposal.body()
                .lines()
                .map(line -> line.replaceAll("(.{1,72})(?: |$)", "$1\n"))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        return proposal.title() + "\n\n" + body + "\n"
                + report.tests().stream().map(test -> "- " + test.name() + "\n").collect(Collectors.joining());
    }
}
