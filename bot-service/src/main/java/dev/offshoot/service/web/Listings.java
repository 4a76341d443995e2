package dev.offshoot.service.web;

import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.run.Run;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.Badge.Tone;
import dev.offshoot.ui.RepoLink;
import dev.offshoot.ui.Row;
import dev.offshoot.ui.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Repositories, runs and reviews as lists show them. */
@Component
class Listings {

    private final Forges forges;
    private final Clock clock;

    Listings(Forges forges, Clock clock) {
        this.forges = forges;
        this.clock = clock;
    }

    static RepoLink link(Repo repo) {
        return new RepoLink(repo.name(), "/repos/" + repo.forge() + "/" + repo.name());
    }

    Row row(Run run) {
        return new Row(
                "/runs/" + run.id(),
                title(run),
                "Run " + run.id() + " · " + run.branch().name() + " at " + Words.commit(run.head()) + " · "
                        + ago(run.queuedAt()),
                badge(run));
    }

    Row row(Review review) {
        return new Row(
                "/reviews/" + review.id(),
                pullRequest(review).title(),
                review.branch().repo().name()
                        + review.pullNumber().map(number -> " #" + number).orElse("") + " into "
                        + review.branch().name() + " · " + ago(review.changedAt()),
                badge(review));
    }

    Proposal pullRequest(Review review) {
        Repo repo = review.branch().repo();
        return review.pullNumber()
                .flatMap(number -> forges.named(repo.forge()).pullRequest(repo.name(), number))
                .orElseGet(
                        () -> new Proposal(review.botBranch(), review.branch().name(), "New tests", ""));
    }

    String ago(Instant then) {
        return Words.ago(Duration.between(then, clock.instant()));
    }

    static String title(Run run) {
        return run.subject().isBlank() ? "Push to " + run.branch().name() : run.subject();
    }

    static Badge badge(Run run) {
        return switch (run.status()) {
            case QUEUED -> new Badge("Queued", Tone.QUIET);
            case RUNNING -> new Badge("Running", Tone.BUSY);
            case PROPOSED -> new Badge("Tests proposed", Tone.GOOD);
            case NOTHING_TO_ADD -> new Badge("Nothing to add", Tone.QUIET);
            case FAILED -> new Badge("Failed", Tone.BAD);
        };
    }

    static Badge badge(Review review) {
        if (review.blocked()) {
            return new Badge("Blocked", Tone.BAD);
        }
        return switch (review.state()) {
            case DRAFTING -> new Badge("Preparing", Tone.BUSY);
            case IN_REVIEW -> new Badge("Draft", Tone.QUIET);
            case VERIFYING, FINISHING -> new Badge("Verifying", Tone.BUSY);
            case READY -> new Badge("Ready to merge", Tone.GOOD);
            case MERGED -> new Badge("Merged", Tone.DONE);
            case CLOSING, CLOSED -> new Badge("Closed", Tone.BAD);
        };
    }
}
