package dev.offshoot.service.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Moment;
import dev.offshoot.model.SuspectedBug;
import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.run.Hold;
import dev.offshoot.service.run.Run;
import dev.offshoot.service.run.RunDetail;
import dev.offshoot.service.run.RunDetailStore;
import dev.offshoot.service.run.RunStore;
import dev.offshoot.service.run.Runs;
import dev.offshoot.service.web.Guard;
import dev.offshoot.service.web.Refusal;
import java.security.Principal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class RunApi {
    record Summary(
            long id,
            long repository,
            String branch,
            String head,
            @Nullable String base,
            String subject,
            Run.Status status,
            String message,
            @Nullable Hold hold,
            Instant queuedAt,
            @Nullable Long seconds,
            String url,
            @Nullable String reviewUrl) {}

    record Detail(
            @JsonUnwrapped Summary summary,
            List<String> stages,
            String log,
            List<GoalResult> goals,
            int mutants,
            int deadMutants,
            List<SuspectedBug> suspectedBugs,
            List<String> notes,
            List<Moment> timeline) {}

    private final Guard guard;
    private final RunStore store;
    private final RunDetailStore details;
    private final Runs runs;
    private final PublicUrl url;

    RunApi(Guard guard, RunStore store, RunDetailStore details, Runs runs, PublicUrl url) {
        this.guard = guard;
        this.store = store;
        this.details = details;
        this.runs = runs;
        this.url = url;
    }

    @GetMapping("/repositories/{id}/runs")
    List<Summary> list(@PathVariable long id, @RequestParam Optional<Long> before) {
        return store
                .findTop30ByBranchRepoIdAndIdLessThanOrderByIdDesc(
                        guard.repo(id).id(), before.orElse(Long.MAX_VALUE))
                .stream()
                .map(this::summary)
                .toList();
    }

    @GetMapping("/runs/{id}")
    Detail run(@PathVariable long id) {
        Run run = find(id);
        Run.Result result = run.result();
        RunDetail detail = details.of(run);
        return new Detail(
                summary(run),
                run.stages(),
                detail.log(),
                result.goals(),
                result.mutants(),
                result.deadMutants(),
                result.suspectedBugs(),
                result.notes(),
                detail.coverage().timeline());
    }

    @PostMapping("/runs/{id}/cancel")
    Summary cancel(@PathVariable long id, Principal user) {
        runs.cancel(find(id), user.getName());
        Run run = find(id);
        if (run.status() != Run.Status.CANCELLED) {
            throw new Refusal(HttpStatus.CONFLICT, "The run has already ended.");
        }
        return summary(run);
    }

    @PostMapping("/runs/{id}/again")
    @ResponseStatus(HttpStatus.CREATED)
    Summary again(@PathVariable long id) {
        Run run = find(id);
        if (!run.isRepeatable()) {
            throw new Refusal(
                    HttpStatus.CONFLICT,
                    "Only a run that has ended, on a branch that is still there, can be repeated.");
        }
        return summary(runs.again(run));
    }

    private Run find(long id) {
        return guard.admit(store.findById(id), run -> run.branch().repo());
    }

    private Summary summary(Run run) {
        return new Summary(
                run.id(),
                run.branch().repo().id(),
                run.branch().target(),
                run.head(),
                run.base().orElse(null),
                run.subject(),
                run.status(),
                run.message(),
                run.hold().orElse(null),
                run.queuedAt(),
                run.duration().map(Duration::toSeconds).orElse(null),
                url.of("/runs/" + run.id()),
                run.reviewId().map(review -> url.of("/reviews/" + review)).orElse(null));
    }
}
