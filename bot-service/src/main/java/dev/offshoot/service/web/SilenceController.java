package dev.offshoot.service.web;

import dev.offshoot.model.Silence;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.SilencedTest;
import dev.offshoot.service.review.SilencedTests;
import dev.offshoot.ui.SilencedPage;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping({Guard.HOSTED, Guard.OWNED})
class SilenceController {
    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final SilencedTests silenced;

    SilenceController(Site site, Guard guard, Listings listings, SilencedTests silenced) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.silenced = silenced;
    }

    @GetMapping("/silenced")
    ResponseEntity<String> list(@PathVariable Map<String, String> path) {
        Repo repo = guard.repo(path);
        return site.show(new SilencedPage(
                listings.link(repo),
                silenced.findByRepoIdOrderByIdDesc(repo.id()).stream()
                        .map(this::entry)
                        .toList()));
    }

    @PostMapping("/silenced/{id}/lift")
    ResponseEntity<String> lift(@PathVariable Map<String, String> path, @PathVariable long id) {
        Repo repo = guard.repo(path);
        silenced.deleteByIdAndRepoId(id, repo.id());
        return Site.redirect(repo.page() + "/silenced");
    }

    /** A mutant's description may give a value away, so only methods are named. */
    private SilencedPage.Entry entry(SilencedTest test) {
        SilencedTest.Content content = test.content();
        return new SilencedPage.Entry(
                test.id(),
                content.test(),
                content.reason(),
                "Silenced by " + test.reviewer() + ", " + listings.ago(test.silencedAt()),
                content.goals().stream().map(Silence::method).distinct().toList());
    }
}
