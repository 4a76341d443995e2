package dev.offshoot.service.run;

import dev.offshoot.model.Caps;
import dev.offshoot.model.Report;
import dev.offshoot.model.config.Filter;
import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.protocol.Protocol;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.review.Findings;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.service.run.Run.Status;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes one run from its branch's state to what it delivers. */
@Component
class RunSteps {
    private static final int MOST_CHANGED_FILES = 5_000;

    private final Runs runs;
    private final Reviews reviews;
    private final Branches branches;
    private final Surroundings surroundings;
    private final Budgets budgets;
    private final Searches searches;
    private final Clock clock;

    RunSteps(
            Runs runs,
            Reviews reviews,
            Branches branches,
            Surroundings surroundings,
            Budgets budgets,
            Searches searches,
            Clock clock) {
        this.runs = runs;
        this.reviews = reviews;
        this.branches = branches;
        this.surroundings = surroundings;
        this.budgets = budgets;
        this.searches = searches;
        this.clock = clock;
    }

    void take(Run run) throws IOException, EngineException {
        Branch branch = run.branch();
        Pull pull = surroundings.pullOf(branch).orElse(null);
        try (Mirror mirror = branches.fetch(branch)) {
            if (pull != null
                    && pull.state() == Pull.State.MERGED
                    && reviews.openOn(branch.id()).isPresent()) {
                move(run, surroundings.setAside(run, pull), mirror);
            } else if (pull != null && pull.state() != Pull.State.OPEN) {
                giveUp(run, "Its pull request has ended.");
            } else if (pull != null && pull.fromFork()) {
                if (mirror.fetchPull(pull.number()).equals(Optional.of(run.head()))) {
                    weigh(run, mirror, run.head(), pull);
                } else {
                    conclude(run, null, "The fork has changed since a maintainer asked for this run.");
                }
            } else if (mirror.tip(branch.name()).isEmpty()) {
                giveUp(run, "The branch " + branch.name() + " was deleted.");
            } else {
                weigh(run, mirror, mirror.tip(branch.name()).orElseThrow(), pull);
            }
        }
    }

    private void giveUp(Run run, String why) {
        reviews.end(run.branch().id(), Review.State.CLOSING, why);
        conclude(run, null, why);
    }

    /** Takes the tests of a branch that was merged to where it went. They keep their answers. */
    private void move(Run run, Branch aside, Mirror mirror) throws IOException {
        String head = mirror.tip(aside.target()).orElse(null);
        if (head != null) {
            surroundings.noticeTheEndOfOurs(aside, mirror, head);
        }
        Report old = reviews.openOn(aside.id())
                .map(review -> review.findings().report())
                .orElse(null);
        if (head == null || old == null || !mirror.has(old.head())) {
            giveUp(run, "Its branch was merged, and left no tests to move.");
            return;
        }
        Findings findings = Findings.of(new CarryOver(old, mirror.changedPaths(old.head(), head)).onto(head), mirror);
        runs.update(run, current -> {
            current.cover(old.head(), head, "Move the tests to " + aside.target());
            new Outcome(reviews, clock).deliver(current, findings, true, false);
        });
    }

    /** Reads the budgets, and makes the run if they have a place for its branch. */
    private void weigh(Run run, Mirror mirror, String head, @Nullable Pull pull) throws IOException, EngineException {
        Branch branch = run.branch();
        surroundings.noticeTheEndOfOurs(branch, mirror, head);
        String home = branches.forgeOf(branch).facts(branch.repo().onForge()).defaultBranch();
        budgets.readFile(branch.repo(), mirror, home);
        Budget budget = budgets.of(branch.repo());
        String subject = mirror.subject(head);
        if (branch.processed().equals(Optional.of(head)) && !run.asked()) {
            // A webhook came late. The check on this commit must go on showing what its run found.
            runs.update(run, current -> current.supersede(head, subject, clock.instant()));
            return;
        }
        run.aimAt(head);
        runs.update(run, current -> current.cover(null, head, subject));
        Optional<Filter> leftOut = budget.leavingOut(pull == null ? branch.name() : pull.branch());
        if (leftOut.isPresent() && budget.problems().isEmpty()) {
            // An open pull request's tests have not been held against these commits.
            conclude(
                    run,
                    reviews.openOn(branch.id()).isPresent() ? branch.processed().orElse(null) : head,
                    "This branch gets no tests, by the setting " + leftOut.get().key() + ".");
        } else {
            make(run, mirror, pull == null ? home : pull.target(), budget);
        }
    }

    private void make(Run run, Mirror mirror, String target, Budget budget) throws IOException, EngineException {
        Branch branch = run.branch();
        String head = run.head();
        Optional<Review> open = reviews.openOn(branch.id());
        List<Report> offered = new ArrayList<>(surroundings.arrivingIn(branch));
        BaseCommit baseline = new BaseCommit(mirror, branch, head);
        String chosen =
                baseline.choose(open, target, runs.firstCancelled(branch)).orElse(null);
        Optional<String> fork = chosen == null ? Optional.empty() : baseline.forkPointAfter(chosen, target);
        // From there all of the branch's changes are looked at again.
        fork.ifPresent(point -> offered.addAll(surroundings.declinedIn(branch)));
        String base = fork.orElse(chosen);
        Report old = open.map(review -> review.findings().report()).orElse(null);
        boolean mayStay = open.isPresent() && !hasLeftItsGate(open.get(), mirror);
        runs.update(run, current -> {
            current.cover(base, head, current.subject());
            // If this run fails, the next must still cover its commits.
            if (current.branch().processed().isEmpty()) {
                current.branch().processed(Objects.requireNonNullElse(base, Runs.BEGINNING));
            }
        });
        if (!budget.problems().isEmpty()) {
            // Also where no code changed, so that the commit which made the mistake hears of it.
            searches.holdBack(run, Holds.ofMistakes(budget).orElseThrow());
        } else if (old != null && mayStay && !run.asked() && baseline.isSameCodeAs(old.head())) {
            conclude(run, head, "No code changed since the open pull request was made, so it stays as it is.");
        } else if (base != null && baseline.isSameCodeAs(base)) {
            reviews.end(branch.id(), Review.State.CLOSING, "The changes that these tests were for are gone.");
            conclude(run, head, "No code changed.");
        } else if (base != null && old == null && baseline.hasOnlyTestChangesSince(base)) {
            conclude(run, head, "Only tests changed.");
        } else if (base != null && baseline.javaFilesChangedSince(base) > MOST_CHANGED_FILES) {
            // Else every later push would bring these changes along, and be refused too.
            runs.update(run, current -> current.branch().processed(head));
            finish(
                    run,
                    Status.FAILED,
                    "Over " + MOST_CHANGED_FILES
                            + " Java files changed, which is the limit. These changes get no tests; "
                            + "later ones do, once any open pull request of the bot's on this branch is closed.");
        } else {
            Optional<Report> found = searches.search(run, mirror, base, budget);
            if (found.isPresent()) {
                deliver(run, mirror, withoutRepeats(found.get(), offered, mirror), old, mayStay, budget.caps());
            }
        }
    }

    private static Report withoutRepeats(Report found, List<Report> offered, Mirror mirror) throws IOException {
        Report fresh = found;
        for (Report other : offered) {
            if (mirror.has(other.head())) {
                fresh = new CarryOver(other, mirror.changedPaths(other.head(), found.head())).withoutRepeatsIn(fresh);
            }
        }
        return fresh;
    }

    /** Takes the report of the branch's open pull request, if it has one, and whether that may stay where it is. */
    private void deliver(Run run, Mirror mirror, Report found, @Nullable Report old, boolean mayStay, Caps caps)
            throws IOException {
        boolean unchanged = old != null && mayStay && stillHolds(old, found, mirror);
        Report report = old != null && !unchanged && mirror.has(old.head())
                ? new CarryOver(old, mirror.changedPaths(old.head(), found.head())).into(found, caps)
                : found;
        Findings findings = Findings.of(report, mirror);
        searches.keep(run, report, mirror);
        runs.update(run, current -> new Outcome(reviews, clock).deliver(current, findings, old != null, unchanged));
    }

    /** Whether a reviewed pull request was pushed to, as by "Update branch", so that it needs verifying again. */
    private static boolean hasLeftItsGate(Review review, Mirror mirror) throws IOException {
        return review.state() == Review.State.READY
                && !mirror.tip(review.botBranch()).equals(review.approvedCommit());
    }

    /**
     * Whether the same tests were found again, for files that have not changed: then a rebase would be needless. A test
     * that is only carried over has not run on the new commit, so it must move there to be verified.
     */
    private static boolean stillHolds(Report old, Report found, Mirror mirror) throws IOException {
        if (old.tests().size() != found.tests().size() || !mirror.contains(found.head(), old.head())) {
            return false;
        }
        Set<String> changed = mirror.changedPaths(old.head(), found.head());
        return old.tests().stream()
                .allMatch(test -> !changed.contains(test.path())
                        && found.tests().stream().anyMatch(again -> Protocol.isSame(test, again)));
    }

    private void conclude(Run run, @Nullable String processed, String message) {
        runs.update(run, current -> {
            if (current.status() == Status.RUNNING) {
                current.branch().processed(processed);
                current.finish(Status.NOTHING_TO_ADD, message, clock.instant());
            }
        });
    }

    void finish(Run run, Status status, String message) {
        runs.update(run, current -> {
            // One that a writer stopped keeps their name.
            if (current.status() == Status.RUNNING) {
                current.finish(status, message, clock.instant());
            }
        });
    }
}
