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
import java.security.Principal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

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
    ResponseEntity<String> home(Principal user) {
        List<Repo> repos = guard.repos();
        Map<Boolean, List<Row>> open =
                reviews.findTop100ByBranchRepoInAndStateInOrderByIdDesc(repos, Review.State.OPEN).stream()
                        .collect(Collectors.partitioningBy(
                                review -> waitsFor(review, user),
                                Collectors.mapping(listings::row, Collectors.toList())));
        return site.show(new HomePage(
                open.getOrDefault(true, List.of()),
                open.getOrDefault(false, List.of()),
                repos.stream().map(this::row).toList(),
                site.gitUrl("my-project")));
    }

    /** The author of a change is asked for its review. Where none is known, every writer is. */
    private boolean waitsFor(Review review, Principal user) {
        String author = review.branch().author();
        return (review.blocked() || !Review.State.WORKING.contains(review.state()))
                && (author.isEmpty() || author.equalsIgnoreCase(user.getName()));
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
    ResponseEntity<String> repo(@PathVariable Map<String, String> path, @RequestParam Optional<Long> before) {
        Repo repo = guard.repo(path);
        List<Run> latest =
                runs.findTop30ByBranchRepoIdAndIdLessThanOrderByIdDesc(repo.id(), before.orElse(Long.MAX_VALUE));
        long oldest = latest.isEmpty() ? 0 : latest.get(latest.size() - 1).id();
        return site.show(new RepoPage(
                listings.link(repo),
                repo.page() + before.map(id -> "?before=" + id).orElse(""),
                reviews.findTop30ByBranchRepoIdOrderByIdDesc(repo.id()).stream()
                        .map(listings::row)
                        .toList(),
                latest.stream().map(listings::row).toList(),
                runs.existsByBranchRepoIdAndIdLessThan(repo.id(), oldest) ? repo.page() + "?before=" + oldest : "",
                path.containsKey("owner") ? "" : site.gitUrl(repo.name()),
                listings.onForge(repo, null).orElse(null),
                Listings.halt(repo).orElse(null),
                repo.fileProblems()));
    }
}
