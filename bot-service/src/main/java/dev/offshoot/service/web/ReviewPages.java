package dev.offshoot.service.web;

import dev.offshoot.service.protocol.Judgement;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.review.ActStore;
import dev.offshoot.service.review.Findings;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.RoundRecord;
import dev.offshoot.service.review.RoundStore;
import dev.offshoot.service.review.SavedAnswerStore;
import dev.offshoot.ui.ReviewPage;
import dev.offshoot.ui.ReviewPage.Mode;
import dev.offshoot.ui.TestCard;
import dev.offshoot.ui.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds the page of a review. */
@Component
class ReviewPages {

    private final Listings listings;
    private final RoundStore rounds;
    private final ActStore acts;
    private final SavedAnswerStore saved;

    ReviewPages(Listings listings, RoundStore rounds, ActStore acts, SavedAnswerStore saved) {
        this.listings = listings;
        this.rounds = rounds;
        this.acts = acts;
        this.saved = saved;
    }

    /** Takes the visitor's answers, and whether they have just tried to submit them. */
    ReviewPage of(Review review, Map<String, String> fields, boolean submitted, String problem) {
        Sheet sheet = review.sheet();
        Findings findings = review.findings();
        var excerpts = new Excerpts(review.id(), findings);
        var cards = new TestCards(
                findings.report(),
                excerpts,
                sheet,
                new RoundForm(findings.report(), excerpts, sheet, fields, submitted));
        // While anything is asked, what was answered before could tell a decoy.
        var testimonies = sheet.phase() == Sheet.Phase.PASSED || !Review.State.OPEN.contains(review.state())
                ? new Testimonies(acts.findByReviewIdOrderById(review.id()), saved.findByReviewIdOrderById(review.id()))
                : new Testimonies(List.of(), List.of());
        List<String> warnings = new ArrayList<>(testimonies.warnings());
        Branch branch = review.branch();
        if (Review.State.OPEN.contains(review.state())
                && !branch.isSetAside()
                && !branch.standsAt(findings.report().head())
                && !branch.head().equals(branch.processed())) {
            warnings.add("There are newer commits on " + branch.target()
                    + " that no run has finished with. A run may change some tests; answers to the others are kept.");
        }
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
                review.description()
                        .lines()
                        .filter(line -> !line.isEmpty() && !(mode == Mode.CLOSED && line.startsWith("This is a draft")))
                        .toList(),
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
                warnings,
                sheet.round(),
                last == null ? null : feedback(last, new Slips(findings, excerpts), mode),
                rounds.findByReviewIdOrderById(review.id()).stream()
                        .map(this::summary)
                        .toList(),
                testimonies.all(),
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

    private static ReviewPage.@Nullable Feedback feedback(Judgement last, Slips slips, Mode mode) {
        String next = mode == Mode.DECIDING ? "" : " Here is one short round more.";
        return switch (last.outcome()) {
            case CLEAN -> null;
            case MISSED ->
                new ReviewPage.Feedback(
                        last.missed().size() == 1
                                ? "One wrong value slipped through"
                                : last.missed().size() + " wrong values slipped through",
                        "That happens to everyone, and no harm is done." + next,
                        last.missed().stream().map(slips::of).toList());
            case VOID ->
                new ReviewPage.Feedback(
                        "That round does not count",
                        "Most of the right values were marked wrong. The values are dealt again below. If you think that the code itself is wrong, "
                                + "correct them once more, and you can then call it a bug.",
                        List.of());
            case UNPROVEN ->
                new ReviewPage.Feedback(
                        "No wrong value was put right",
                        "Each left with a dropped test or a push, or was changed to a value that the code does not give, "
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
