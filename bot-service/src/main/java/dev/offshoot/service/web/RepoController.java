package dev.offshoot.service.web;

import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.HomePage;
import dev.offshoot.ui.RepoPage;
import dev.offshoot.ui.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;

@Controller
class RepoController {

    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final RunStore runs;
    private final ReviewStore reviews;

    RepoController(Site site, Guard guard, Listings listings, RunStore runs, ReviewStore reviews) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.runs = runs;
        this.reviews = reviews;
    }

    @GetMapping("/")
    ResponseEntity<String> home() {
        List<Repo> repos = guard.repos();
        List<Row> open = reviews.findTop30ByBranchRepoInAndStateInOrderByIdDesc(repos, Review.State.OPEN).stream()
                .map(listings::row)
                .toList();
        return site.show(new HomePage(
                open, repos.stream().map(this::row).toList(), guard.isOperator(), site.gitUrl("my-project")));
    }

    private Row row(Repo repo) {
        Optional<Run> last = runs.findFirstByBranchRepoIdOrderByIdDesc(repo.id());
        return new Row(
                repo.page(),
                repo.name(),
                last.map(run -> "Last push " + listings.ago(run.queuedAt())).orElse(""),
                Listings.halt(repo).or(() -> last.map(Listings::badge)).orElse(new Badge("No runs", Badge.Tone.QUIET)));
    }

    @GetMapping({Guard.HOSTED, Guard.OWNED})
    ResponseEntity<String> repo(@PathVariable Map<String, String> path) {
        Repo repo = guard.repo(path);
        return site.show(new RepoPage(
                listings.link(repo),
                reviews.findTop30ByBranchRepoIdOrderByIdDesc(repo.id()).stream()
                        .map(listings::row)
                        .toList(),
                runs.findTop30ByBranchRepoIdOrderByIdDesc(repo.id()).stream()
                        .map(listings::row)
                        .toList(),
                path.containsKey("owner") ? "" : site.gitUrl(repo.name()),
                listings.onForge(repo, null).orElse(null),
                Listings.halt(repo).orElse(null)));
    }
}
