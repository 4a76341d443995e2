package dev.offshoot.service.web;

import dev.offshoot.model.Answers;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.ui.Code;
import dev.offshoot.ui.SourcePage;
import java.io.IOException;
import java.security.Principal;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final ReviewStore store;
    private final Reviews reviews;
    private final ReviewPages pages;

    ReviewController(Site site, Guard guard, Listings listings, ReviewStore store, Reviews reviews, ReviewPages pages) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.store = store;
        this.reviews = reviews;
        this.pages = pages;
    }

    @GetMapping
    ResponseEntity<String> show(@PathVariable long id) {
        return site.show(pages.of(find(id), Map.of(), ""));
    }

    @GetMapping("/source")
    ResponseEntity<String> source(@PathVariable long id, @RequestParam String path) {
        Review review = find(id);
        String text = Optional.ofNullable(review.findings().sources().get(path)).orElseThrow(Site::notFound);
        return site.show(new SourcePage(listings.link(review.branch().repo()), path, Code.file(text, Set.of())));
    }

    @PostMapping("/answers")
    ResponseEntity<String> answer(
            @PathVariable long id, @RequestParam int step, @RequestParam Map<String, String> fields, Principal user) {
        Review review = find(id);
        RoundForm form = new RoundForm(review.findings().report(), review.sheet(), fields);
        if (step == review.step() && !form.isComplete()) {
            return incomplete(
                    review,
                    fields,
                    "Some values still need an answer; they are marked below. Nothing has been judged yet.");
        }
        return after(
                id,
                fields,
                step == review.step()
                        ? reviews.submit(id, step, user.getName(), form.submission())
                        : Optional.of(Reviews.STALE));
    }

    @PostMapping("/decisions")
    ResponseEntity<String> decide(
            @PathVariable long id, @RequestParam int step, @RequestParam Map<String, String> fields) {
        Review review = find(id);
        Optional<Map<String, Answers.Verdict>> decisions =
                new RoundForm(review.findings().report(), review.sheet(), fields).decisions();
        if (step != review.step()) {
            return after(id, fields, Optional.of(Reviews.STALE));
        }
        return decisions.isEmpty()
                ? incomplete(review, fields, "Choose what becomes of each test.")
                : after(id, fields, reviews.decide(id, step, decisions.get()));
    }

    @PostMapping("/merge")
    ResponseEntity<String> merge(@PathVariable long id, @RequestParam int step, Principal user) throws IOException {
        return after(id, Map.of(), reviews.merge(find(id).id(), step, user.getName()));
    }

    @PostMapping("/close")
    ResponseEntity<String> close(@PathVariable long id, @RequestParam int step, Principal user) {
        return after(id, Map.of(), reviews.close(find(id).id(), step, user.getName()));
    }

    @PostMapping("/retry")
    ResponseEntity<String> retry(@PathVariable long id, @RequestParam int step) {
        return after(id, Map.of(), reviews.retry(find(id).id(), step));
    }

    private ResponseEntity<String> incomplete(Review review, Map<String, String> fields, String problem) {
        return site.show(HttpStatus.UNPROCESSABLE_CONTENT, pages.of(review, fields, problem));
    }

    /** A refusal shows the review as it now stands, with every answer that still fits it filled in. */
    private ResponseEntity<String> after(long id, Map<String, String> fields, Optional<String> refusal) {
        return refusal.map(why -> site.show(HttpStatus.CONFLICT, pages.of(find(id), fields, why)))
                .orElseGet(() -> Site.redirect("/reviews/" + id));
    }

    private Review find(long id) {
        return guard.admit(store.findById(id), review -> review.branch().repo());
    }
}
