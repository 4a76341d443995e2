package dev.offshoot.service.web;

import dev.offshoot.service.forge.Access;
import dev.offshoot.service.forge.Forge;
import dev.offshoot.service.forge.Forges;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.run.Run;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.Badge.Tone;
import dev.offshoot.ui.Link;
import dev.offshoot.ui.RepoLink;
import dev.offshoot.ui.Row;
import dev.offshoot.ui.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Repositories, runs and reviews as lists show them. */
@Component
class Listings {

    private final Forges forges;
    private final Guard guard;
    private final Clock clock;

    Listings(Forges forges, Guard guard, Clock clock) {
        this.forges = forges;
        this.guard = guard;
        this.clock = clock;
    }

    RepoLink link(Repo repo) {
        return new RepoLink(repo.name(), repo.page(), guard.may(Access.ADMIN, repo));
    }

    Optional<Link> onForge(Repo repo, @Nullable Integer pull) {
        Forge forge = forges.named(repo.forge());
        return forge.page(repo.onForge(), pull).map(page -> new Link("See it on " + forge.title(), page));
    }

    /** Why pushes start no runs, if they do not. */
    static Optional<Badge> halt(Repo repo) {
        if (repo.removed()) {
            return Optional.of(new Badge("Not installed", Tone.QUIET));
        }
        return repo.paused() ? Optional.of(new Badge("Paused", Tone.BAD)) : Optional.empty();
    }

    Row row(Run run) {
        return new Row(
                "/runs/" + run.id(),
                title(run),
                "Run " + run.id() + " · " + run.branch().target() + " at " + Words.commit(run.head()) + " · "
                        + ago(run.queuedAt()),
                badge(run));
    }

    Row row(Review review) {
        return new Row(
                "/reviews/" + review.id(),
                review.title(),
                review.branch().repo().name()
                        + review.pullNumber().map(number -> " #" + number).orElse("") + " into "
                        + review.branch().target() + " · " + ago(review.changedAt()),
                badge(review));
    }

    String ago(Instant then) {
        return Words.ago(Duration.between(then, clock.instant()));
    }

    /** A minute that is begun counts. */
    static long minutes(long seconds) {
        return (seconds + 59) / 60;
    }

    static String title(Run run) {
        return run.subject().isBlank() ? "Push to " + run.branch().target() : run.subject();
    }

    static Badge badge(Run run) {
        return switch (run.status()) {
            case QUEUED -> run.hold().isPresent() ? new Badge("Held back", Tone.BUSY) : new Badge("Queued", Tone.QUIET);
            case RUNNING -> new Badge("Running", Tone.BUSY);
            case PROPOSED -> new Badge("Tests proposed", Tone.GOOD);
            case NOTHING_TO_ADD -> new Badge("Nothing to add", Tone.QUIET);
            case FAILED -> new Badge("Failed", Tone.BAD);
            case CANCELLED -> new Badge("Cancelled", Tone.QUIET);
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
