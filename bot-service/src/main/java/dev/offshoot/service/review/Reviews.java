package dev.offshoot.service.review;

import dev.offshoot.model.Answers;
import dev.offshoot.model.config.Limit;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.protocol.Protocol;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.protocol.Submission;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.BranchStore;
import dev.offshoot.service.repo.Leases;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.WorkWaiting;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Every change to a review. Each is made under its branch's lock, and only to the step that its maker saw. */
@Service
@Transactional
public class Reviews {

    public static final String STALE =
            "This review changed while the page was open, so nothing was done. Here it is as it now stands; your answers are kept.";

    private static final String LANDED =
            "Merged before its review, with the tests switched off. When the review ends, a new pull request corrects them.";

    private final ReviewStore reviews;
    private final RoundStore rounds;
    private final BranchStore branches;
    private final Forges forges;
    private final Budgets budgets;
    private final Ledger ledger;
    private final ApplicationEventPublisher events;
    private final RandomGenerator random;
    private final Clock clock;
    private final Leases leases;

    Reviews(
            ReviewStore reviews,
            RoundStore rounds,
            BranchStore branches,
            Forges forges,
            Budgets budgets,
            Ledger ledger,
            ApplicationEventPublisher events,
            RandomGenerator random,
            Leases leases,
            Clock clock) {
        this.leases = leases;
        this.reviews = reviews;
        this.rounds = rounds;
        this.branches = branches;
        this.forges = forges;
        this.budgets = budgets;
        this.ledger = ledger;
        this.events = events;
        this.random = random;
        this.clock = clock;
    }

    public Optional<Review> openOn(long branchId) {
        return reviews.findByBranchIdAndStateIn(branchId, State.OPEN);
    }

    /** Everyone who submitted a round. */
    public List<String> reviewersOf(Review review) {
        return rounds.findByReviewIdOrderById(review.id()).stream()
                .map(RoundRecord::reviewer)
                .distinct()
                .toList();
    }

    /** Puts a run's tests in the branch's open pull request, or in a new one. */
    public Review propose(long branchId, long runId, @Nullable String base, Findings findings) {
        Branch branch = branches.lock(branchId);
        Protocol protocol = protocolOf(findings, branch);
        Optional<Review> open = openOn(branchId);
        Review review = open.orElseGet(() -> new Review(branch));
        review.record(open.map(old -> protocol.reopen(old.findings().report(), old.sheet()))
                .orElseGet(protocol::open));
        review.propose(runId, base, findings);
        enter(review, State.DRAFTING, "");
        return reviews.save(review);
    }

    /** Ends the branch's open pull request, if it has one, as {@link State#CLOSING} or {@link State#MERGED}. */
    public void end(long branchId, State state, String why) {
        branches.lock(branchId);
        leases.requireHeld();
        openOn(branchId).ifPresent(review -> enter(review, state, why));
    }

    /** Judges a round. Like the other acts of a reviewer, it returns why it was refused, if it was. */
    public Optional<String> submit(long id, int step, String reviewer, Submission submission, List<Act> acts) {
        return act(id, step, review -> isIn(review, Sheet.Phase.ASKING), review -> {
            Sheet next = protocolOf(review.findings(), review.branch()).submit(review.sheet(), submission);
            ledger.record(review, next, reviewer, acts);
            rounds.save(new RoundRecord(id, reviewer, clock.instant(), Objects.requireNonNull(next.last())));
            advance(review, next);
        });
    }

    public Optional<String> decide(
            long id, int step, String reviewer, Map<String, Answers.Verdict> decisions, List<Act> acts) {
        return act(id, step, review -> isIn(review, Sheet.Phase.DECIDING), review -> {
            Sheet next = protocolOf(review.findings(), review.branch()).decide(review.sheet(), decisions);
            ledger.record(review, next, reviewer, acts);
            advance(review, next);
        });
    }

    private Protocol protocolOf(Findings findings, Branch branch) {
        return new Protocol(findings.report(), random, budgets.of(branch.repo()).of(Limit.DECOY_RATE) / 100.0);
    }

    public Optional<String> close(long id, int step, String user) {
        return act(
                id,
                step,
                review -> State.OPEN.contains(review.state()),
                review -> decline(review, "Closed by " + user + "."));
    }

    /** Closes the branch's open pull request, if it has one, on a person's word. */
    public void decline(long branchId, String why) {
        branches.lock(branchId);
        openOn(branchId).ifPresent(review -> decline(review, why));
    }

    private void decline(Review review, String why) {
        review.decline();
        enter(review, State.CLOSING, why);
    }

    public Optional<String> retry(long id, int step) {
        return act(id, step, Review::blocked, review -> {
            review.unblock();
            events.publishEvent(new WorkWaiting(review.branch().id()));
        });
    }

    public Optional<String> merge(long id, int step, String user) throws IOException {
        Review review = locked(id);
        if (review.state() != State.READY || review.step() != step) {
            return Optional.of(
                    State.OPEN.contains(review.state()) && review.step() == step
                            ? "The review must be finished before these tests can be merged."
                            : STALE);
        }
        Repo repo = review.branch().repo();
        MergeResult result;
        try {
            result = forges.named(repo.forge())
                    .merge(
                            repo.onForge(),
                            review.pullNumber().orElseThrow(),
                            review.approvedCommit().orElseThrow(),
                            user);
        } catch (ForgeUnavailableException e) {
            return Optional.of(forges.named(repo.forge()).title() + " is not answering. Try again in a minute.");
        }
        if (result instanceof MergeResult.Refused refused) {
            return Optional.of(refused.reason());
        }
        // Known as the tip, the bot's own merge starts no run.
        review.branch().moveTo(((MergeResult.Merged) result).commit());
        enter(review, State.MERGED, "Merged by " + user + ".");
        return Optional.empty();
    }

    /** Notes a fact about the forge, which stays true whatever has happened to the review, short of its landing. */
    public void remember(Review seen, Consumer<Review> fact) {
        Review review = locked(seen.id());
        if (review.landed() == seen.landed()) {
            fact.accept(review);
        }
    }

    /** Ends a review whose pull request a person closed or merged on the forge. */
    void ended(Review seen, int number, State state, String why) {
        remember(seen, review -> {
            if (State.OPEN.contains(review.state())) {
                review.opened(number);
                if (state == State.CLOSED) {
                    review.decline();
                }
                enter(review, state, why);
            }
        });
    }

    /** Moves a review whose draft was merged to a branch of its own, where no push disturbs it. */
    void land(Review seen, Pull pull, String draft, long asideId) {
        remember(seen, review -> {
            if (!State.OPEN.contains(review.state())) {
                return;
            }
            Branch aside = branches.lock(asideId);
            aside.setAside(pull.target());
            review.opened(pull.number());
            review.land(draft, aside);
            if (review.sheet().phase() == Sheet.Phase.PASSED) {
                enter(review, State.VERIFYING, "");
            } else if (review.state() == State.IN_REVIEW) {
                // The step stays, so that a page that is open can still be submitted.
                review.note(LANDED);
            } else {
                enter(review, State.IN_REVIEW, LANDED);
            }
        });
    }

    /** Records the end of a job's work, unless a person has moved the review on since the job read it. */
    public void complete(Review seen, Consumer<Review> change) {
        act(seen.id(), seen.step(), review -> true, change);
    }

    private Optional<String> act(long id, int step, Predicate<Review> allowed, Consumer<Review> change) {
        Review review = locked(id);
        if (review.step() != step || !allowed.test(review)) {
            return Optional.of(STALE);
        }
        change.accept(review);
        return Optional.empty();
    }

    private Review locked(long id) {
        long branchId;
        // It may land, and so change its branch, while we wait for the lock.
        do {
            branchId = reviews.branchOf(id).orElseThrow();
            branches.lock(branchId);
        } while (reviews.branchOf(id).orElseThrow() != branchId);
        leases.requireHeld();
        return reviews.findById(id).orElseThrow();
    }

    private static boolean isIn(Review review, Sheet.Phase phase) {
        return review.state() == State.IN_REVIEW && review.sheet().phase() == phase;
    }

    private void advance(Review review, Sheet next) {
        review.record(next);
        review.attended(clock.instant());
        review.branch().repo().heeded();
        enter(review, next.phase() == Sheet.Phase.PASSED ? State.VERIFYING : State.IN_REVIEW, "");
    }

    void enter(Review review, State state, String note) {
        review.enter(state, note, clock.instant());
        if (State.WORKING.contains(state)) {
            events.publishEvent(new WorkWaiting(review.branch().id()));
        }
    }
}
