package dev.offshoot.service.run;

import dev.offshoot.model.Miss;
import dev.offshoot.model.Report;
import dev.offshoot.service.review.Findings;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.service.run.Run.Status;
import dev.offshoot.ui.Words;
import java.time.Clock;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns what a run found into its ending: a new pull request, a changed one, or none. */
record Outcome(Reviews reviews, Clock clock) {
    /**
     * Call it under the branch's lock.
     *
     * @param wasOpen whether the branch had an open pull request when the run began
     * @param unchanged whether that still holds these very tests
     */
    void deliver(Run run, Findings findings, boolean wasOpen, boolean unchanged) {
        long branchId = run.branch().id();
        Optional<Review> open = reviews.openOn(branchId);
        if (run.status() != Status.RUNNING) {
            return;
        }
        if (wasOpen && open.isEmpty()) {
            // It was merged or closed meanwhile, and its tests must not come back. Left unfinished, the run starts
            // over.
            return;
        }
        Report report = findings.report();
        run.found(report);
        run.branch().processed(report.head());
        if (report.tests().isEmpty()) {
            reviews.end(
                    branchId,
                    Review.State.CLOSING,
                    "After the push of " + Words.commit(report.head()) + " there is nothing left to add.");
            run.finish(Status.NOTHING_TO_ADD, whyNoTest(report), clock.instant());
        } else if (run.branch().fromFork()) {
            run.finish(
                    Status.NOTHING_TO_ADD,
                    "Found " + proposed(report) + ". The bot cannot push to a fork, so it looks again after the merge.",
                    clock.instant());
        } else if (unchanged) {
            Review same = open.orElseThrow();
            // It may be waiting for this very run.
            reviews.retry(same.id(), same.step());
            run.belongTo(same);
            run.finish(Status.NOTHING_TO_ADD, "The open pull request already holds these tests.", clock.instant());
        } else {
            int kept = (int) open.stream()
                    .flatMap(review -> review.findings().report().tests().stream())
                    .filter(report.tests()::contains)
                    .count();
            int added = report.tests().size() - kept;
            run.belongTo(reviews.propose(branchId, run.id(), run.base().orElse(null), findings));
            run.finish(
                    Status.PROPOSED,
                    kept == 0
                            ? "Proposed " + proposed(report) + "."
                            : "Kept " + Words.count(kept, "test") + " of the open pull request, and added "
                                    + (added == 0 ? "none" : added) + ".",
                    clock.instant());
        }
    }

    private static String whyNoTest(Report report) {
        Set<Miss.Reason> reasons = report.goals().stream()
                .flatMap(goal -> Stream.ofNullable(goal.miss()))
                .map(Miss::reason)
                .collect(Collectors.toSet());
        if (report.goals().isEmpty()) {
            return report.changes().isEmpty() && !report.notes().isEmpty()
                    ? "There is no changed code to test."
                    : "The existing tests already cover every changed branch and line.";
        }
        if (reasons.equals(Set.of(Miss.Reason.SILENCED))) {
            return "All the changed code that is still uncovered was silenced.";
        }
        return reasons.contains(Miss.Reason.OVER_TEST_CAP)
                ? "No test that was found fits under the caps on lines and values. Larger ones, in the settings, would help."
                : "No new test reached the changed code that is still uncovered. A larger time budget, in the settings, may help.";
    }

    private static String proposed(Report report) {
        String added = Words.count(report.additions().size(), "new test");
        String updated = "new values for " + Words.count(report.updates().size(), "broken test");
        if (report.updates().isEmpty()) {
            return added;
        }
        return report.additions().isEmpty() ? updated : added + ", and " + updated;
    }
}
