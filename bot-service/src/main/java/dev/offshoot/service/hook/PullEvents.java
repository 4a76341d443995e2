package dev.offshoot.service.hook;

import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.OwnPulls;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Runs;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Keeps up with pull requests: people's get a run and pass the gate, and the bot's own go to their reviews. */
@Service
class PullEvents {
    private final Branches branches;
    private final Forges forges;
    private final Runs runs;
    private final ReviewStore reviews;
    private final OwnPulls own;
    private final PublicUrl url;

    PullEvents(Branches branches, Forges forges, Runs runs, ReviewStore reviews, OwnPulls own, PublicUrl url) {
        this.branches = branches;
        this.forges = forges;
        this.runs = runs;
        this.reviews = reviews;
        this.own = own;
        this.url = url;
    }

    void changed(Repo repo, Pull pull) throws IOException {
        if (pull.isTheBots()) {
            ownChanged(repo, pull);
        } else if (pull.state() != Pull.State.OPEN) {
            branches.ofPull(repo, pull.number()).ifPresent(this::followItsEnd);
        } else {
            letThrough(repo, pull.head());
            opened(repo, pull);
        }
    }

    /**
     * The branch that a person's pull request comes from. Empty for the default branch, which has runs of its own, and
     * for one whose runs belong to another open pull request.
     */
    Optional<Branch> branchOf(Repo repo, Pull pull) throws IOException {
        return branchOf(repo, pull, forges.named(repo.forge()).facts(repo.onForge()));
    }

    private Optional<Branch> branchOf(Repo repo, Pull pull, Forge.Facts facts) throws IOException {
        if (!pull.fromFork()) {
            Integer other = branches.known(repo, pull.branch())
                    .flatMap(Branch::pullNumber)
                    .filter(number -> number != pull.number())
                    .orElse(null);
            if (pull.branch().equals(facts.defaultBranch())
                    || (other != null
                            && forges.named(repo.forge())
                                            .pull(repo.onForge(), other)
                                            .state()
                                    == Pull.State.OPEN)) {
                return Optional.empty();
            }
        }
        return Optional.of(branches.of(repo, pull));
    }

    /** Passes the gate, unless this is the bot's draft under another name: a check belongs to a commit, so that would pass too. */
    void letThrough(Repo repo, String commit) throws IOException {
        if (!own.awaitsReview(repo, commit)) {
            report(repo, commit, Check.Kind.GATE, Check.Status.PASSED, "Nothing here needs Offshoot's review");
        }
    }

    private void opened(Repo repo, Pull pull) throws IOException {
        Forge.Facts facts = forges.named(repo.forge()).facts(repo.onForge());
        Branch branch = branchOf(repo, pull, facts).orElse(null);
        if (branch == null) {
            return;
        }
        if (!pull.fromFork() && !facts.isFork()) {
            runs.pushed(branch, pull.head(), pull.author());
        } else if (!branch.standsAt(pull.head())) {
            report(
                    repo,
                    pull.head(),
                    Check.Kind.ADVISORY,
                    Check.Status.NEUTRAL,
                    "A fork's code runs only after a maintainer comments " + Commands.RUN_AGAIN);
            runs.passOver(branch, pull.head());
        }
    }

    /** A forge may close the bot's pull request because its target was merged and deleted. That is nobody's refusal. */
    private void ownChanged(Repo repo, Pull pull) throws IOException {
        Branch branch = own.branchOf(repo, pull.number()).orElse(null);
        Integer parent = branch == null ? null : branch.pullNumber().orElse(null);
        if (branch != null
                && parent != null
                && pull.state() == Pull.State.CLOSED
                && (!branch.isSetAside() || runs.waitingBranches().contains(branch.id()))
                && forges.named(repo.forge()).pull(repo.onForge(), parent).state() == Pull.State.MERGED) {
            followItsEnd(branch);
        } else {
            own.heard(repo, pull);
        }
    }

    /** A run moves the tests, or closes their pull request. Tests that are still being made have no place to go. */
    private void followItsEnd(Branch branch) {
        if (branch.isSetAside()) {
            return;
        }
        if (!hasOpenReview(branch)) {
            runs.stop(branch, branch.stopped(), "Its pull request has ended.");
        }
        // A run may have ended between the question and the stop.
        if (hasOpenReview(branch)) {
            runs.follow(branch);
        }
    }

    private boolean hasOpenReview(Branch branch) {
        return reviews.findByBranchIdAndStateIn(branch.id(), Review.State.OPEN).isPresent();
    }

    private void report(Repo repo, String commit, Check.Kind kind, Check.Status status, String title)
            throws IOException {
        String page = url.of(repo.page());
        forges.named(repo.forge())
                .report(repo.onForge(), commit, new Check(kind, status, title, title + ".", page, List.of()));
    }
}
