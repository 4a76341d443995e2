package dev.offshoot.service.review;

import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.Reviewed;
import dev.offshoot.model.Variant;
import dev.offshoot.service.engine.Engine;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.engine.Patches;
import dev.offshoot.service.engine.StoppedException;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** The bot's part of a review. Each step reads the review, acts, and then records it, so any step can be repeated. */
@Service
public class ReviewWork {

    private static final Logger LOG = LoggerFactory.getLogger(ReviewWork.class);
    private static final String OFF_REASON = "Awaiting review: some expected values are wrong on purpose";

    private final ReviewStore store;
    private final Reviews reviews;
    private final Branches branches;
    private final Engine engine;
    private final Clock clock;

    ReviewWork(ReviewStore store, Reviews reviews, Branches branches, Engine engine, Clock clock) {
        this.store = store;
        this.reviews = reviews;
        this.branches = branches;
        this.engine = engine;
        this.clock = clock;
    }

    public List<Long> waitingBranches() {
        return store.branchesIn(State.WORKING);
    }

    /** Takes one step on this branch, and tells whether there was one to take. */
    public boolean step(long branchId) {
        Review review = store.findFirstByBranchIdAndStateInAndBlockedFalseOrderById(branchId, State.WORKING)
                .orElse(null);
        if (review == null) {
            return false;
        }
        try {
            switch (review.state()) {
                case DRAFTING -> draft(review);
                case VERIFYING -> verify(review);
                case FINISHING -> finish(review);
                default -> close(review);
            }
        } catch (EngineException e) {
            reviews.complete(review, current -> current.block(String.valueOf(e.getMessage())));
        } catch (StoppedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            LOG.error("Review {} failed while {}", review.id(), review.state(), e);
            reviews.complete(
                    review,
                    current -> current.block(
                            "This step failed. If it fails again, the operator finds the cause in logs/service.log."));
        }
        return true;
    }

    private void draft(Review review) throws IOException {
        Sheet sheet = review.sheet();
        Report report = Reviewed.of(review.findings().report(), sheet.answers()).report();
        Map<String, Variant> variants = new HashMap<>();
        report.tests()
                .forEach(test ->
                        variants.put(test.id(), new Variant(Sheet.values(test, sheet.onBranch()), OFF_REASON)));
        PullText text = new PullText(review, report);
        boolean reviewed = sheet.phase() == Sheet.Phase.PASSED;
        if (reviewed
                || publish(review, report, variants, text.commitMessage(text.draft()))
                        .isPresent()) {
            int number = branches.forgeOf(review.branch())
                    .propose(review.branch().repo().name(), text.draft());
            reviews.remember(review, current -> current.opened(number));
            enter(review, reviewed ? State.VERIFYING : State.IN_REVIEW, "");
        }
    }

    private void verify(Review review) throws IOException, EngineException {
        Report report = review.findings().report();
        Sheet sheet = review.sheet();
        List<NewTest> kept = Reviewed.of(report, sheet.answers()).report().tests();
        if (kept.isEmpty()) {
            enter(review, State.CLOSING, "Every test was dropped.");
            return;
        }
        Set<String> verified;
        try (Mirror mirror = branches.fetch(review.branch())) {
            verified = engine.finalizeReview(
                    new Engine.Call(mirror, report.head(), "review-" + review.id(), stages -> {}),
                    report,
                    sheet.answers());
        }
        List<NewTest> failed =
                kept.stream().filter(test -> !verified.contains(test.id())).toList();
        if (failed.size() == kept.size()) {
            reviews.complete(
                    review, current -> current.block("None of the tests passed when it was built and run again."));
            return;
        }
        String note = failed.isEmpty()
                ? ""
                : failed.stream()
                        .map(NewTest::name)
                        .collect(Collectors.joining(", ", "Left out, because they did not hold when run again: ", "."));
        reviews.complete(review, current -> {
            current.record(sheet.without(failed.stream().map(NewTest::id).toList()));
            current.enter(State.FINISHING, note, clock.instant());
        });
    }

    private void finish(Review review) throws IOException {
        Reviewed reviewed =
                Reviewed.of(review.findings().report(), review.sheet().answers());
        PullText text = new PullText(review, reviewed.report());
        Proposal proposal = text.reviewed(reviewed.variants().keySet());
        Optional<String> tip = publish(review, reviewed.report(), reviewed.variants(), text.commitMessage(proposal));
        if (tip.isPresent()) {
            branches.forgeOf(review.branch())
                    .approve(review.branch().repo().name(), review.pullNumber().orElseThrow(), proposal, tip.get());
            enter(review, State.READY, review.note());
        }
    }

    private void close(Review review) {
        review.pullNumber()
                .ifPresent(number -> branches.forgeOf(review.branch())
                        .close(review.branch().repo().name(), number));
        enter(review, State.CLOSED, review.note());
    }

    /** Puts tests on the bot's branch and returns the commit that brought them, or blocks the review. */
    private Optional<String> publish(Review review, Report report, Map<String, Variant> variants, String message)
            throws IOException {
        try (Mirror mirror = branches.fetch(review.branch())) {
            String tests = mirror.commit(
                    report.head(), Patches.of(mirror, report, variants).files(), message, review.changedAt());
            Optional<String> published = new BotBranch(mirror, review).receive(tests);
            if (published.isPresent()) {
                reviews.remember(review, current -> current.pushed(tests));
            } else {
                reviews.complete(
                        review,
                        current -> current.block(
                                "Someone's commit on " + review.botBranch()
                                        + " conflicts with the bot's next one, and is never overwritten. Revert it or delete the branch, then try again."));
            }
            return published;
        }
    }

    private void enter(Review review, State state, String note) {
        reviews.complete(review, current -> current.enter(state, note, clock.instant()));
    }
}
