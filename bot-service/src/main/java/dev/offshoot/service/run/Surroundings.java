package dev.offshoot.service.run;

import dev.offshoot.model.Report;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.RepoId;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.review.OwnPulls;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.review.Reviews;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** What has happened on the forge around a branch, which a run must know before it starts. A webhook may be late. */
@Component
class Surroundings {
    private final Runs runs;
    private final Reviews reviews;
    private final ReviewStore reviewStore;
    private final OwnPulls own;
    private final Branches branches;

    Surroundings(Runs runs, Reviews reviews, ReviewStore reviewStore, OwnPulls own, Branches branches) {
        this.runs = runs;
        this.reviews = reviews;
        this.reviewStore = reviewStore;
        this.own = own;
        this.branches = branches;
    }

    /** The pull request that a person opened from the branch. */
    Optional<Pull> pullOf(Branch branch) throws IOException {
        Integer number = branch.pullNumber().orElse(null);
        return number == null
                ? Optional.empty()
                : Optional.of(branches.forgeOf(branch).pull(branch.repo().onForge(), number));
    }

    /** Tells the open review if its pull request was merged or closed. */
    void noticeTheEndOfOurs(Branch branch, Mirror mirror, String head) throws IOException {
        Review open = reviews.openOn(branch.id()).orElse(null);
        Integer number = open == null ? null : open.pullNumber().orElse(null);
        if (open == null || number == null) {
            return;
        }
        Forge forge = branches.forgeOf(branch);
        RepoId repo = branch.repo().onForge();
        Pull pull = forge.pull(repo, number);
        String ours = open.botCommit().orElse(null);
        if (pull.state() != Pull.State.MERGED && ours != null && mirror.contains(head, ours)) {
            // It was merged with git, which not every forge notices.
            forge.close(repo, number);
            pull = new Pull(number, Pull.State.MERGED, pull.branch(), ours, pull.target(), pull.author(), false);
        }
        if (pull.state() == Pull.State.MERGED || (pull.state() == Pull.State.CLOSED && !branch.isSetAside())) {
            own.heard(branch.repo(), pull);
        }
    }

    /** The reports of the reviews that come to a branch from others that were merged into it, or that were closed there. */
    List<Report> arrivingIn(Branch branch) throws IOException {
        List<Report> reports = new ArrayList<>();
        for (Review review :
                reviewStore.findTop30ByBranchRepoIdOrderByIdDesc(branch.repo().id())) {
            Branch other = review.branch();
            if (other.id() != branch.id()
                    && (Review.State.OPEN.contains(review.state()) || review.declined())
                    && (other.isSetAside()
                            ? other.target().equals(branch.name())
                            : pullOf(other)
                                    .filter(pull -> pull.state() == Pull.State.MERGED
                                            && pull.target().equals(branch.name()))
                                    .isPresent())) {
                reports.add(review.findings().report());
            }
        }
        return reports;
    }

    /** The reports of the pull requests into this branch that people closed. */
    List<Report> declinedIn(Branch branch) {
        return reviewStore.findByBranchIdAndDeclinedTrue(branch.id()).stream()
                .map(review -> review.findings().report())
                .toList();
    }

    /** Returns the branch as it then is. */
    Branch setAside(Run run, Pull merged) {
        runs.update(run, current -> current.branch().setAside(merged.target()));
        return branches.byId(run.branch().id());
    }
}
