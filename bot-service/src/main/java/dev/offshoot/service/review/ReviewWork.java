package dev.offshoot.service.review;

import static dev.offshoot.service.forge.ForgeUnavailableException.LONGEST_OUTAGE;

import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.engine.StoppedException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.review.Review.State;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Takes the steps that reviews wait for, and decides what becomes of one that fails. */
@Service
public class ReviewWork {

    private static final Logger LOG = LoggerFactory.getLogger(ReviewWork.class);
    private static final int MAX_ATTEMPTS = 5;

    private final ReviewStore store;
    private final Reviews reviews;
    private final ReviewSteps steps;
    private final Disk disk;
    private final Clock clock;

    ReviewWork(ReviewStore store, Reviews reviews, ReviewSteps steps, Disk disk, Clock clock) {
        this.store = store;
        this.reviews = reviews;
        this.steps = steps;
        this.disk = disk;
        this.clock = clock;
    }

    public List<Long> waitingBranches() {
        return store.branchesIn(State.WORKING);
    }

    public List<Long> waitingBranchesIn(long repoId) {
        return store.branchesIn(State.WORKING, repoId);
    }

    /** Takes one step on this branch, and tells whether there was one to take. */
    public boolean step(long branchId) throws ForgeUnavailableException {
        Review review = store.findFirstByBranchIdAndStateInAndBlockedFalseOrderById(branchId, State.WORKING)
                .orElse(null);
        if (review == null) {
            return false;
        }
        if (review.attempts() >= MAX_ATTEMPTS) {
            steps.block(
                    review,
                    "This step was cut short " + MAX_ATTEMPTS
                            + " times: its worker died, ran out of disk, or lost the database. Try again when the operator has looked into it.");
            return true;
        }
        reviews.complete(review, Review::attempt);
        try {
            disk.requireRoom();
            steps.take(review);
        } catch (EngineException e) {
            steps.block(review, String.valueOf(e.getMessage()));
        } catch (StoppedException | Disk.NoRoomException | ForgeUnavailableException e) {
            if (!review.isPutOffSince(clock.instant().minus(LONGEST_OUTAGE))) {
                reviews.complete(review, current -> current.putOff(clock.instant()));
                throw e;
            }
            steps.block(
                    review,
                    "Given up after " + LONGEST_OUTAGE.toDays() + " days. "
                            + Inert.sentence(String.valueOf(e.getMessage())));
        } catch (IOException | RuntimeException e) {
            PutOffException.behind(e).ifPresent(passing -> {
                throw passing;
            });
            LOG.warn("Review {} failed while {}", review.id(), review.state(), e);
            steps.block(
                    review,
                    e instanceof IOException refusal
                            ? Inert.note(refusal)
                            : "This step failed. If it fails again, the operator finds the cause in the worker's log.");
        }
        return true;
    }
}
