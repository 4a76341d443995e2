package dev.offshoot.service.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.service.review.Review.State;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WaitingTest {
    private static final Instant LATER = Instant.EPOCH.plus(Duration.ofDays(15));

    private final Review review = new Review();

    @BeforeEach
    void askForAReview() {
        review.enter(State.IN_REVIEW, "", Instant.EPOCH);
    }

    @Test
    void aPushDoesNotRestartTheDaysOfAnIgnoredReview() {
        askAgainAfterAPush();

        assertThat(review.waitingSince()).contains(Instant.EPOCH);
    }

    @Test
    void theDaysThatAReviewedPullRequestLayReadyDoNotCount() {
        review.enter(State.READY, "", Instant.EPOCH);
        askAgainAfterAPush();

        assertThat(review.waitingSince()).contains(LATER);
    }

    private void askAgainAfterAPush() {
        review.enter(State.DRAFTING, "", LATER);
        review.enter(State.IN_REVIEW, "", LATER);
    }
}
