package dev.offshoot.service.web;

import dev.offshoot.model.config.Unit;
import dev.offshoot.service.run.Hold;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunDetail;
import dev.offshoot.service.run.RunDetailStore;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.service.run.Runs;
import dev.offshoot.ui.Row;
import dev.offshoot.ui.RunFacts;
import dev.offshoot.ui.RunPage;
import dev.offshoot.ui.RunView;
import dev.offshoot.ui.Words;
import java.security.Principal;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/runs/{id}")
class RunController {
    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final RunStore store;
    private final RunDetailStore details;
    private final Runs runs;

    RunController(Site site, Guard guard, Listings listings, RunStore store, RunDetailStore details, Runs runs) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.store = store;
        this.details = details;
        this.runs = runs;
    }

    @GetMapping
    ResponseEntity<String> run(@PathVariable long id) {
        Run run = find(id);
        RunDetail detail = details.of(run);
        Run.Result result = run.result();
        RunDetail.Coverage coverage = detail.coverage();
        String summary = listings.row(run).detail()
                + run.base()
                        .map(base -> " · changes since " + Words.commit(base))
                        .orElse("")
                + run.duration()
                        .map(time -> " · took " + Unit.SECONDS.format(time.toSeconds()))
                        .orElse("");
        return site.show(new RunPage(
                listings.link(run.branch().repo()),
                new Row("/runs/" + id, Listings.title(run), summary, Listings.badge(run)),
                Run.Status.UNFINISHED.contains(run.status()),
                run.status() == Run.Status.FAILED || run.status() == Run.Status.CANCELLED,
                run.isRepeatable(),
                run.hold().map(Hold::reason).orElse(""),
                run.stages(),
                run.message(),
                run.reviewId().map(review -> "/reviews/" + review).orElse(""),
                detail.log(),
                RunView.of(new RunFacts(
                        result.goals(),
                        result.notes(),
                        result.mutants(),
                        result.deadMutants(),
                        result.suspectedBugs(),
                        coverage.changes(),
                        coverage.timeline(),
                        coverage.sources()))));
    }

    @PostMapping("/cancel")
    ResponseEntity<String> cancel(@PathVariable long id, Principal user) {
        runs.cancel(find(id), user.getName());
        return Site.redirect("/runs/" + id);
    }

    @PostMapping("/again")
    ResponseEntity<String> again(@PathVariable long id) {
        Run run = find(id);
        return Site.redirect("/runs/" + (run.isRepeatable() ? runs.again(run).id() : id));
    }

    private Run find(long id) {
        return guard.admit(store.findById(id), run -> run.branch().repo());
    }
}
