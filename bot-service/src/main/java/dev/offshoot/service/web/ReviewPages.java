package dev.offshoot.service.web;

import dev.offshoot.service.protocol.Judgement;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.review.Findings;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.RoundRecord;
import dev.offshoot.service.review.RoundStore;
import dev.offshoot.ui.ReviewPage;
import dev.offshoot.ui.ReviewPage.Mode;
import dev.offshoot.ui.TestCard;
import dev.offshoot.ui.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds the page of a review. */
@Component
class ReviewPages {

    private final Listings listings;
    private final RoundStore rounds;

    ReviewPages(Listings listings, RoundStore rounds) {
        this.listings = listings;
        this.rounds = rounds;
    }

    ReviewPage of(Review review, Map<String, String> fields, String problem) {
        Sheet sheet = review.sheet();
        Findings findings = review.findings();
        TestCards cards = new TestCards(review.id(), findings, sheet, new RoundForm(findings.report(), sheet, fields));
        Mode mode = mode(review, sheet);
        List<TestCard> tests = switch (mode) {
            case ASKING -> cards.asking();
            case DECIDING -> cards.deciding();
            default -> sheet.phase() == Sheet.Phase.PASSED ? cards.settled() : List.of();
        };
        ReviewPage.Pull heading = new ReviewPage.Pull(
                review.title(),
                review.pullNumber().map(number -> "#" + number).orElse(""),
                Listings.badge(review),
                review.botBranch(),
                review.branch().target(),
                review.description().lines().filter(line -> !line.isEmpty()).toList(),
                "/runs/" + review.runId(),
                review.pullNumber()
                        .flatMap(number -> listings.onForge(review.branch().repo(), number))
                        .orElse(null));
        Judgement last = review.state() == Review.State.IN_REVIEW ? sheet.last() : null;
        return new ReviewPage(
                listings.link(review.branch().repo()),
                "/reviews/" + review.id(),
                review.step(),
                heading,
                mode,
                review.note(),
                problem,
                sheet.round(),
                last == null ? null : feedback(last, cards, mode),
                rounds.findByReviewIdOrderById(review.id()).stream()
                        .map(this::summary)
                        .toList(),
                tests);
    }

    private static Mode mode(Review review, Sheet sheet) {
        if (review.blocked()) {
            return Mode.BLOCKED;
        }
        return switch (review.state()) {
            case DRAFTING -> Mode.PREPARING;
            case IN_REVIEW -> sheet.phase() == Sheet.Phase.DECIDING ? Mode.DECIDING : Mode.ASKING;
            case VERIFYING, FINISHING -> Mode.VERIFYING;
            case READY -> Mode.READY;
            case MERGED -> Mode.MERGED;
            case CLOSING, CLOSED -> Mode.CLOSED;
        };
    }

    private static ReviewPage.@Nullable Feedback feedback(Judgement last, TestCards cards, Mode mode) {
        String next = mode == Mode.DECIDING ? "" : " Here is one short round more.";
        return switch (last.outcome()) {
            case CLEAN -> null;
            case MISSED ->
                new ReviewPage.Feedback(
                        last.missed().size() == 1
                                ? "One wrong value slipped through"
                                : last.missed().size() + " wrong values slipped through",
                        "That happens to everyone, and no harm is done." + next,
                        last.missed().stream()
                                .map(question -> cards.contrast(question, question.shown()))
                                .toList());
            case VOID ->
                new ReviewPage.Feedback(
                        "That round does not count",
                        "Most of the right values were marked wrong. The values are dealt again below. If you think that the code itself is wrong, "
                                + "correct them once more, and you can then call it a bug.",
                        List.of());
            case UNPROVEN ->
                new ReviewPage.Feedback(
                        "No wrong value was put right",
                        "Each left with a dropped test or was changed to a value that the code does not give, "
                                + "so that round could not show that the rest were checked." + next,
                        List.of());
        };
    }

    private String summary(RoundRecord round) {
        Judgement judgement = round.judgement();
        String outcome = switch (judgement.outcome()) {
            case VOID -> "void";
            case UNPROVEN -> "no decoy caught";
            case CLEAN, MISSED ->
                Words.count(judgement.caught(), "decoy") + " caught, "
                        + judgement.missed().size() + " missed";
        };
        return "Round " + judgement.round() + " by " + round.reviewer() + ", " + listings.ago(round.submittedAt())
                + ": " + outcome
                + (judgement.disputes().isEmpty()
                        ? ""
                        : ", " + Words.count(judgement.disputes().size(), "value") + " disputed");
    }
}
