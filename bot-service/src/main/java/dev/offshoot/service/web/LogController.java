package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.engine.JobLogs;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

/** All that the engine and the builds printed, for the operator. It can hold true values. */
@Controller
class LogController {
    private static final Set<Review.State> AWAITING_ANSWERS = Set.of(Review.State.DRAFTING, Review.State.IN_REVIEW);

    private final JobLogs logs;
    private final RunStore runs;
    private final ReviewStore reviews;

    LogController(JobLogs logs, RunStore runs, ReviewStore reviews) {
        this.logs = logs;
        this.runs = runs;
        this.reviews = reviews;
    }

    @GetMapping("/logs/run-{id}")
    ResponseEntity<String> ofRun(@PathVariable long id) {
        Run run = runs.findById(id).orElseThrow(Site::notFound);
        if (Run.Status.UNFINISHED.contains(run.status())) {
            throw new Refusal(HttpStatus.CONFLICT, "The run has not ended, so it has no log yet.");
        }
        return show(
                "run-" + id,
                run.status() != Run.Status.FAILED
                        && run.reviewId().filter(this::awaitsAnswers).isPresent());
    }

    @GetMapping("/logs/review-{id}")
    ResponseEntity<String> ofReview(@PathVariable long id) {
        return show("review-" + id, awaitsAnswers(id));
    }

    private boolean awaitsAnswers(long reviewId) {
        return reviews.findById(reviewId)
                .filter(review -> AWAITING_ANSWERS.contains(review.state()))
                .isPresent();
    }

    private ResponseEntity<String> show(String name, boolean withheld) {
        if (withheld) {
            throw new Refusal(
                    HttpStatus.CONFLICT, "This log would give the review's answers away. It opens when they are in.");
        }
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .body(logs.named(name)
                        .orElseThrow(() -> new Refusal(
                                HttpStatus.NOT_FOUND,
                                "There is no log: the engine was not started, or that was over 30 days ago.")));
    }
}
