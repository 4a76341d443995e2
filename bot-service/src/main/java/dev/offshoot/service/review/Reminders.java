package dev.offshoot.service.review;

import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Deals with reviews that nobody attends to. */
@Service
public class Reminders {

    private static final int DAYS_TO_REMIND = 7;
    private static final int DAYS_TO_CLOSE = 14;
    private static final String REMINDED = "A reminder was posted.";

    private final ReviewStore store;
    private final Reviews reviews;
    private final OwnPulls pulls;

    Reminders(ReviewStore store, Reviews reviews, OwnPulls pulls) {
        this.store = store;
        this.reviews = reviews;
        this.pulls = pulls;
    }

    /** One forge's trouble is thrown only when every review has had its turn. */
    public void sweep(Instant now) throws IOException {
        ForgeUnavailableException trouble = null;
        for (Review review : store.findByStateAndWaitingSinceLessThanEqualOrderById(
                State.IN_REVIEW, now.minus(Duration.ofDays(DAYS_TO_REMIND)))) {
            if (review.branch().repo().removed()) {
                continue;
            }
            long days =
                    Duration.between(review.waitingSince().orElseThrow(), now).toDays();
            // Tests that have landed hold wrong values until their review ends, so that one stays open.
            if (days >= DAYS_TO_CLOSE && !review.landed()) {
                reviews.complete(review, this::giveUp);
            } else if (!review.note().endsWith(REMINDED)) {
                try {
                    remind(review);
                } catch (ForgeUnavailableException e) {
                    trouble = e;
                }
            }
        }
        if (trouble != null) {
            throw trouble;
        }
    }

    private void remind(Review review) throws ForgeUnavailableException {
        pulls.say(
                review,
                "reminder",
                "A reminder: these tests still wait for [their review](" + pulls.page(review) + ")."
                        + (review.landed()
                                ? ""
                                : " This pull request closes after " + DAYS_TO_CLOSE + " days without one."));
        reviews.complete(review, current -> current.note((current.note() + " " + REMINDED).strip()));
    }

    private void giveUp(Review review) {
        Repo repo = review.branch().repo();
        repo.ignored();
        reviews.enter(
                review,
                State.CLOSING,
                "Nobody reviewed these tests in " + DAYS_TO_CLOSE + " days."
                        + (repo.paused()
                                ? " After " + Repo.IGNORED_TO_PAUSE
                                        + " such pull requests in a row, the bot is paused in this repository until someone asks for a run."
                                : ""));
    }
}
