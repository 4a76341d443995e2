package dev.offshoot.service.web;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.service.run.Runs;
import dev.offshoot.ui.Code;
import dev.offshoot.ui.Row;
import dev.offshoot.ui.RunPage;
import dev.offshoot.ui.Words;
import java.util.Set;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
class RunController {

    private final Site site;
    private final Guard guard;
    private final Listings listings;
    private final RunStore store;
    private final Runs runs;

    RunController(Site site, Guard guard, Listings listings, RunStore store, Runs runs) {
        this.site = site;
        this.guard = guard;
        this.listings = listings;
        this.store = store;
        this.runs = runs;
    }

    @GetMapping("/runs/{id}")
    ResponseEntity<String> run(@PathVariable long id) {
        Run run = find(id);
        Run.Result result = run.result();
        String detail = listings.row(run).detail()
                + run.base()
                        .map(base -> " · changes since " + Words.commit(base))
                        .orElse("")
                + run.duration()
                        .map(time -> " · took " + time.toSeconds() + " s")
                        .orElse("");
        return site.show(new RunPage(
                listings.link(run.branch().repo()),
                new Row("/runs/" + id, Listings.title(run), detail, Listings.badge(run)),
                Run.Status.UNFINISHED.contains(run.status()),
                run.status() == Run.Status.FAILED,
                run.stages(),
                run.message(),
                run.reviewId().map(review -> "/reviews/" + review).orElse(""),
                result.goals().stream()
                        .filter(GoalResult::covered)
                        .map(RunController::goal)
                        .toList(),
                result.goals().stream()
                        .filter(goal -> !goal.covered())
                        .map(RunController::goal)
                        .toList(),
                result.mutants() == 0
                        ? ""
                        : "The new tests kill " + result.deadMutants() + " of the "
                                + Words.count(result.mutants(), "mutant") + " that the existing tests let live.",
                result.suspectedBugs().stream().map(RunController::bug).toList(),
                result.notes()));
    }

    @PostMapping("/runs/{id}/again")
    ResponseEntity<String> again(@PathVariable long id) {
        Run run = find(id);
        return Site.redirect(
                "/runs/" + (run.status() == Run.Status.FAILED ? runs.again(run).id() : id));
    }

    private Run find(long id) {
        return guard.admit(store.findById(id), run -> run.branch().repo());
    }

    private static RunPage.Bug bug(SuspectedBug bug) {
        return new RunPage.Bug(
                Words.fileName(bug.path()) + ":" + bug.line(),
                bug.exception() + (bug.message() == null ? "" : ": " + bug.message()),
                bug.testClass(),
                Code.file(bug.reproducer(), Set.of()));
    }

    private static RunPage.Goal goal(GoalResult goal) {
        Miss miss = goal.miss();
        return new RunPage.Goal(
                Words.fileName(goal.path()) + ":" + goal.line(),
                goal.method(),
                goal.description(),
                miss == null ? "" : miss.detail());
    }
}
