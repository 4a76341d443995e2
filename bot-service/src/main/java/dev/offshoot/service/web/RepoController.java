package dev.offshoot.service.web;

import dev.offshoot.service.repo.Budget;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.ui.Badge;
import dev.offshoot.ui.HomePage;
import dev.offshoot.ui.RepoPage;
import dev.offshoot.ui.Row;
import dev.offshoot.ui.SettingsPage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class RepoController {

    private final Site site;
    private final Listings listings;
    private final RepoStore repos;
    private final RunStore runs;
    private final ReviewStore reviews;

    RepoController(Site site, Listings listings, RepoStore repos, RunStore runs, ReviewStore reviews) {
        this.site = site;
        this.listings = listings;
        this.repos = repos;
        this.runs = runs;
        this.reviews = reviews;
    }

    @GetMapping("/")
    ResponseEntity<String> home() {
        List<Row> open = reviews.findTop30ByStateInOrderByIdDesc(Review.State.OPEN).stream()
                .map(listings::row)
                .toList();
        return site.show(new HomePage(
                open, repos.findAllByOrderByName().stream().map(this::row).toList(), site.gitUrl("my-project")));
    }

    private Row row(Repo repo) {
        Optional<Run> last = runs.findFirstByBranchRepoIdOrderByIdDesc(repo.id());
        return new Row(
                Listings.link(repo).href(),
                repo.name(),
                last.map(run -> "Last push " + listings.ago(run.queuedAt())).orElse(""),
                last.map(Listings::badge).orElse(new Badge("No runs", Badge.Tone.QUIET)));
    }

    @GetMapping("/repos/{forge}/{name}")
    ResponseEntity<String> repo(@PathVariable String forge, @PathVariable String name) {
        Repo repo = find(forge, name);
        return site.show(new RepoPage(
                Listings.link(repo),
                reviews.findTop30ByBranchRepoIdOrderByIdDesc(repo.id()).stream()
                        .map(listings::row)
                        .toList(),
                runs.findTop30ByBranchRepoIdOrderByIdDesc(repo.id()).stream()
                        .map(listings::row)
                        .toList(),
                site.gitUrl(repo.name())));
    }

    @GetMapping("/repos/{forge}/{name}/settings")
    ResponseEntity<String> settings(
            @PathVariable String forge, @PathVariable String name, @RequestParam Map<String, String> query) {
        Repo repo = find(forge, name);
        return site.show(page(
                repo,
                String.valueOf(repo.budget().seconds()),
                String.valueOf(repo.budget().maxTests()),
                query.containsKey("saved")));
    }

    @PostMapping("/repos/{forge}/{name}/settings")
    ResponseEntity<String> save(
            @PathVariable String forge,
            @PathVariable String name,
            @RequestParam(defaultValue = "") String seconds,
            @RequestParam(defaultValue = "") String maxTests) {
        Repo repo = find(forge, name);
        SettingsPage page = page(repo, seconds.strip(), maxTests.strip(), false);
        if (!page.seconds().isValid() || !page.maxTests().isValid()) {
            return site.show(HttpStatus.UNPROCESSABLE_CONTENT, page);
        }
        repo.budget(new Budget(
                Integer.parseInt(page.seconds().value()),
                Integer.parseInt(page.maxTests().value())));
        repos.save(repo);
        return Site.redirect(Listings.link(repo).href() + "/settings?saved");
    }

    private static SettingsPage page(Repo repo, String seconds, String maxTests, boolean saved) {
        return new SettingsPage(
                Listings.link(repo),
                new SettingsPage.Setting(seconds, Budget.LEAST.seconds(), Budget.MOST.seconds()),
                new SettingsPage.Setting(maxTests, Budget.LEAST.maxTests(), Budget.MOST.maxTests()),
                saved);
    }

    private Repo find(String forge, String name) {
        return repos.findByForgeAndName(forge, name).orElseThrow(Site::notFound);
    }
}
