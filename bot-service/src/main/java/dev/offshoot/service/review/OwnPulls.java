package dev.offshoot.service.review;

import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Keeps each review in step with its pull request on the forge. Call it outside a transaction. */
@Service
public class OwnPulls {

    private static final Logger LOG = LoggerFactory.getLogger(OwnPulls.class);

    /** What has become of a review's pull request. */
    enum Standing {
        OPEN,
        /** It needs a new one. */
        NONE,
        /** A person closed or merged it, and the review has been changed to match. */
        ENDED
    }

    private final ReviewStore store;
    private final Reviews reviews;
    private final Branches branches;
    private final Forges forges;
    private final PublicUrl url;

    OwnPulls(ReviewStore store, Reviews reviews, Branches branches, Forges forges, PublicUrl url) {
        this.store = store;
        this.reviews = reviews;
        this.branches = branches;
        this.forges = forges;
        this.url = url;
    }

    /** Takes in the present state of a pull request that {@link Pull#isTheBots()}. */
    public void heard(Repo repo, Pull pull) throws IOException {
        Optional<Review> review = find(repo, pull);
        if (pull.state() == Pull.State.OPEN) {
            boolean approved = isApproved(review, pull.head());
            reportGate(repo, review.map(this::page).orElseGet(() -> url.of("/")), pull.head(), approved);
            // The review may have passed, and said so, while that report was on its way.
            Optional<Review> now = find(repo, pull);
            if (!approved && isApproved(now, pull.head())) {
                reportGate(repo, page(now.orElseThrow()), pull.head(), true);
            }
        } else if (review.isPresent() && State.OPEN.contains(review.get().state())) {
            settle(review.get(), pull);
        }
    }

    /** Whether this is one of the bot's drafts, or what someone has made of one on the bot's branch. */
    public boolean awaitsReview(Repo repo, String commit) throws IOException {
        Predicate<Review> unapproved = review -> !isApproved(Optional.of(review), commit);
        if (store.findByBranchRepoIdAndBotCommit(repo.id(), commit).stream().anyMatch(unapproved)) {
            return true;
        }
        for (int number : openIn(repo)) {
            if (reviewOf(repo, number).filter(unapproved).isPresent()
                    && forges.named(repo.forge())
                            .pull(repo.onForge(), number)
                            .head()
                            .equals(commit)) {
                return true;
            }
        }
        return false;
    }

    /** The numbers of the open reviews' pull requests. */
    public List<Integer> openIn(Repo repo) {
        return store.findByBranchRepoIdAndStateIn(repo.id(), State.OPEN).stream()
                .flatMap(review -> review.pullNumber().stream())
                .toList();
    }

    /** The branch of the review with this pull request. */
    public Optional<Branch> branchOf(Repo repo, int number) {
        return reviewOf(repo, number).map(Review::branch);
    }

    public Optional<Review> reviewOf(Repo repo, int number) {
        return store.findFirstByBranchRepoIdAndPullNumberOrderByIdDesc(repo.id(), number);
    }

    /** Asks the forge, since its news may not have come yet. */
    Standing standing(Review review) throws IOException {
        Repo repo = review.branch().repo();
        Optional<Integer> number = review.pullNumber();
        return number.isEmpty()
                ? Standing.NONE
                : settle(review, forges.named(repo.forge()).pull(repo.onForge(), number.get()));
    }

    /** Opens the review's pull request as a draft, or makes it one again, and returns its number. */
    int propose(Review review, Proposal proposal) throws IOException {
        Branch branch = review.branch();
        Forge forge = branches.forgeOf(branch);
        int number = forge.propose(branch.repo().onForge(), proposal);
        reviews.remember(review, current -> current.opened(number));
        boolean isNew = review.waitingSince().isEmpty() || !review.pullNumber().equals(Optional.of(number));
        if (isNew && !branch.author().isEmpty()) {
            forge.askForReview(branch.repo().onForge(), number, branch.author());
        }
        return number;
    }

    String page(Review review) {
        return url.of("/reviews/" + review.id());
    }

    void reportGate(Repo repo, String page, String commit, boolean approved) throws IOException {
        Check check = new Check(
                Check.Kind.GATE,
                approved ? Check.Status.PASSED : Check.Status.WAITING,
                approved ? "The tests were reviewed" : "This commit has not been reviewed",
                approved
                        ? "This is the commit that was reviewed, with the true values."
                        : "This check passes only for the commit that [the review](" + page
                                + ") ends in. If that has ended, comment `/offshoot run again` to have the tests verified anew.",
                page,
                List.of());
        forges.named(repo.forge()).report(repo.onForge(), commit, check);
    }

    /** Comments on the review's pull request, if it has one. */
    void say(Review review, String key, String markdown) throws ForgeUnavailableException {
        Optional<Integer> number = review.pullNumber();
        if (number.isPresent()) {
            say(review, number.get(), key, markdown);
        }
    }

    /** A forge that refuses the comment, as in a locked conversation, holds nothing up. */
    private void say(Review review, int number, String key, String markdown) throws ForgeUnavailableException {
        try {
            branches.forgeOf(review.branch()).sayOnce(review.branch().repo().onForge(), number, key, markdown);
        } catch (ForgeUnavailableException e) {
            throw e;
        } catch (IOException e) {
            LOG.warn("The comment on review {} was refused", review.id(), e);
        }
    }

    /** The forge may tell of a pull request before its answer with the number has come. */
    private Optional<Review> find(Repo repo, Pull pull) {
        return reviewOf(repo, pull.number())
                .or(() -> store.findByBranchRepoIdAndStateIn(repo.id(), State.OPEN).stream()
                        .filter(review -> review.botBranch().equals(pull.branch()))
                        .filter(review -> review.botCommit().equals(Optional.of(pull.head())))
                        .filter(review -> review.pullNumber().orElse(0) < pull.number())
                        .findFirst());
    }

    private static boolean isApproved(Optional<Review> review, String commit) {
        return review.flatMap(Review::approvedCommit).equals(Optional.of(commit));
    }

    private Standing settle(Review review, Pull pull) throws IOException {
        if (review.landed() && !pull.branch().equals(review.botBranch())) {
            return Standing.NONE;
        }
        if (pull.state() == Pull.State.OPEN) {
            return Standing.OPEN;
        }
        if (pull.state() == Pull.State.MERGED) {
            merged(review, pull);
            return Standing.ENDED;
        }
        try (Mirror mirror = branches.fetch(review.branch())) {
            String target = mirror.tip(pull.target()).orElse(null);
            String own = review.botCommit().orElse(null);
            if (target != null && own != null && mirror.contains(target, own)) {
                // It was merged with git, which not every forge notices.
                merged(review, pull);
                return Standing.ENDED;
            }
            if (target == null) {
                // The forge closed it along with its target. That branch's run moves the review or ends it.
                return Standing.NONE;
            }
        }
        say(review, pull.number(), "closed", "These tests will not be offered again. " + PullText.UNDO);
        reviews.ended(review, pull.number(), State.CLOSED, "Closed on " + forgeTitle(review) + ".");
        return Standing.ENDED;
    }

    private void merged(Review review, Pull pull) throws IOException {
        Optional<String> draft = unreviewedIn(review, pull);
        if (draft.isEmpty()) {
            reviews.ended(review, pull.number(), State.MERGED, "Merged on " + forgeTitle(review) + ".");
            return;
        }
        say(
                review,
                pull.number(),
                "landed",
                "This was merged before its review ended, so the tests are switched off and some hold wrong values on purpose. [Finish the review]("
                        + page(review) + "), and a new pull request will correct them.");
        reviews.land(review, pull, draft.get(), branches.aside(review.branch()).id());
    }

    /** The bot's commit in a merged pull request, unless it was the reviewed one. */
    private Optional<String> unreviewedIn(Review review, Pull pull) throws IOException {
        Optional<String> approved = review.approvedCommit();
        if (review.landed() || approved.equals(Optional.of(pull.head()))) {
            return Optional.empty();
        }
        try (Mirror mirror = branches.fetch(review.branch())) {
            if (!mirror.has(pull.head()) && (mirror.fetchPull(pull.number()).isEmpty() || !mirror.has(pull.head()))) {
                return approved.isPresent() ? Optional.empty() : review.botCommit();
            }
            if (approved.isPresent() && mirror.contains(pull.head(), approved.get())) {
                return Optional.empty();
            }
            for (String own : Stream.concat(review.pendingCommit().stream(), review.botCommit().stream())
                    .toList()) {
                if (mirror.contains(pull.head(), own)) {
                    return Optional.of(own);
                }
            }
            // The branch was rewritten, as by a rebase. If that was after the review, it holds the true values.
            return approved.isPresent() ? Optional.empty() : Optional.of(pull.head());
        }
    }

    private String forgeTitle(Review review) {
        return branches.forgeOf(review.branch()).title();
    }
}
