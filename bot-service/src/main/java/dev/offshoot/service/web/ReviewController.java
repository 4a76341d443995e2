package dev.offshoot.service.web;

import dev.offshoot.service.protocol.Submission;
import dev.offshoot.service.review.Drafts;
import dev.offshoot.service.review.Findings;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.ui.Listing;
import dev.offshoot.ui.SourcePage;
import java.io.IOException;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/reviews/{id}")
class ReviewController {
    /**
     * The answer to saving.
     *
     * @param problems by the name of a field
     * @param current whether the review still asks what was saved
     */
    record Receipt(Map<String, String> problems, boolean current) {}

    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final ReviewStore store;
    private final Reviews reviews;
    private final Drafts drafts;
    private final ReviewPages pages;

    ReviewController(
            Site site,
            Guard guard,
            Listings listings,
            ReviewStore store,
            Reviews reviews,
            Drafts drafts,
            ReviewPages pages) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.store = store;
        this.reviews = reviews;
        this.drafts = drafts;
        this.pages = pages;
    }

    @GetMapping
    ResponseEntity<String> show(@PathVariable long id, Principal user) {
        return page(HttpStatus.OK, id, user, "");
    }

    @GetMapping("/source")
    ResponseEntity<String> source(@PathVariable long id, @RequestParam String path) {
        Review review = find(id);
        String text = Optional.ofNullable(review.findings().sources().get(path)).orElseThrow(Site::notFound);
        return site.show(
                new SourcePage(listings.link(review.branch().repo()), path, new Listing(text, List.of()).whole()));
    }

    @PostMapping("/drafts")
    ResponseEntity<Receipt> save(@PathVariable long id, @RequestParam Map<String, String> fields, Principal user) {
        Review review = find(id);
        drafts.save(review, user.getName(), fields);
        var form = formOf(review, fields, false);
        return ResponseEntity.ok(
                new Receipt(form.problems(), Review.State.OPEN.contains(review.state()) && form.isOfThisRound()));
    }

    @PostMapping("/answers")
    ResponseEntity<String> answer(
            @PathVariable long id, @RequestParam int step, @RequestParam Map<String, String> fields, Principal user) {
        Review review = find(id);
        drafts.save(review, user.getName(), fields);
        if (step != review.step()) {
            return page(HttpStatus.CONFLICT, id, user, Reviews.STALE);
        }
        var form = formOf(review, fields, true);
        if (!form.problems().isEmpty()) {
            return page(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    id,
                    user,
                    "Some values still need an answer; they are marked below. Nothing has been judged yet.");
        }
        Submission submission = form.submission();
        return after(
                id,
                user,
                reviews.submit(id, step, user.getName(), submission, form.acts().in(submission)));
    }

    @PostMapping("/decisions")
    ResponseEntity<String> decide(
            @PathVariable long id, @RequestParam int step, @RequestParam Map<String, String> fields, Principal user) {
        Review review = find(id);
        drafts.save(review, user.getName(), fields);
        if (step != review.step()) {
            return page(HttpStatus.CONFLICT, id, user, Reviews.STALE);
        }
        var form = formOf(review, fields, true);
        return form.decisions()
                .map(decisions -> after(
                        id,
                        user,
                        reviews.decide(
                                id, step, user.getName(), decisions, form.acts().in(decisions))))
                .orElseGet(() -> page(HttpStatus.UNPROCESSABLE_CONTENT, id, user, "Choose what becomes of each test."));
    }

    @PostMapping("/merge")
    ResponseEntity<String> merge(@PathVariable long id, @RequestParam int step, Principal user) throws IOException {
        return after(id, user, reviews.merge(find(id).id(), step, user.getName()));
    }

    @PostMapping("/close")
    ResponseEntity<String> close(@PathVariable long id, @RequestParam int step, Principal user) {
        return after(id, user, reviews.close(find(id).id(), step, user.getName()));
    }

    @PostMapping("/retry")
    ResponseEntity<String> retry(@PathVariable long id, @RequestParam int step, Principal user) {
        return after(id, user, reviews.retry(find(id).id(), step));
    }

    private static RoundForm formOf(Review review, Map<String, String> fields, boolean submitted) {
        Findings findings = review.findings();
        return new RoundForm(findings.report(), new Excerpts(review.id(), findings), review.sheet(), fields, submitted);
    }

    private ResponseEntity<String> after(long id, Principal user, Optional<String> refusal) {
        return refusal.map(why -> page(HttpStatus.CONFLICT, id, user, why))
                .orElseGet(() -> Site.redirect("/reviews/" + id));
    }

    /** The review as it now stands, with every saved answer that still fits it filled in. */
    private ResponseEntity<String> page(HttpStatus status, long id, Principal user, String problem) {
        Review review = find(id);
        return site.show(
                status,
                pages.of(
                        review,
                        drafts.of(review, user.getName()),
                        status == HttpStatus.UNPROCESSABLE_CONTENT,
                        problem));
    }

    private Review find(long id) {
        return guard.admit(store.findById(id), review -> review.branch().repo());
    }
}
