package dev.offshoot.service.run;

import dev.offshoot.model.config.Limit;
import dev.offshoot.model.config.Unit;
import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Budgets;
import dev.offshoot.service.budget.SpendingStore;
import dev.offshoot.service.engine.Trust;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.ReviewStore;
import dev.offshoot.ui.Words;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Tells whether a repository's budgets let a run start. It reads only the database, so all workers agree. */
@Component
public class Holds {
    private final RunStore runs;
    private final ReviewStore reviews;
    private final SpendingStore spendings;
    private final Budgets budgets;
    private final Trust trust;
    private final Clock clock;

    Holds(RunStore runs, ReviewStore reviews, SpendingStore spendings, Budgets budgets, Trust trust, Clock clock) {
        this.trust = trust;
        this.runs = runs;
        this.reviews = reviews;
        this.spendings = spendings;
        this.budgets = budgets;
        this.clock = clock;
    }

    public Usage usageOf(Repo repo) {
        return new Usage(
                spendings.secondsSince(repo.id(), startOf(today())),
                spendings.secondsSince(repo.id(), startOf(today().withDayOfMonth(1))),
                reviews.countByBranchRepoIdAndStateIn(repo.id(), Review.State.OPEN),
                admittedIn(repo).size());
    }

    Optional<Hold> of(Run run) {
        Repo repo = run.branch().repo();
        Budget budget = budgets.of(repo);
        // Before the open ones are counted, since a run may open its pull request in between.
        long coming = admittedIn(repo).stream().filter(this::mayOpenOne).count();
        Usage usage = usageOf(repo);
        return ofMistakes(budget)
                .or(() -> trust.objectionTo(repo).map(objection -> new Hold(objection, null)))
                .or(() -> ofMinutes(
                        budget,
                        Limit.MINUTES_PER_MONTH,
                        "month",
                        usage.secondsThisMonth(),
                        today().withDayOfMonth(1).plusMonths(1)))
                .or(() -> ofMinutes(budget, Limit.MINUTES_PER_DAY, "day", usage.secondsToday(), today().plusDays(1)))
                .or(() -> ofPullRequests(run, budget.of(Limit.MAX_OPEN_PULL_REQUESTS), usage, coming))
                .or(() -> usage.runs() < budget.of(Limit.MAX_CONCURRENT_RUNS)
                        ? Optional.empty()
                        : Optional.of(new Hold(
                                "This repository may have " + Words.count(budget.of(Limit.MAX_CONCURRENT_RUNS), "run")
                                        + " at once. This one waits until another ends.",
                                null)));
    }

    static Optional<Hold> ofMistakes(Budget budget) {
        return budget.problems().stream()
                .findFirst()
                .map(problem ->
                        new Hold(problem + " This run waits until that is mended on the default branch.", null));
    }

    private static Optional<Hold> ofMinutes(Budget budget, Limit limit, String period, long used, LocalDate next) {
        return used + budget.secondsPerRun() <= 60L * budget.of(limit)
                ? Optional.empty()
                : Optional.of(new Hold(
                        "This run needs " + Unit.SECONDS.format(budget.secondsPerRun()) + ", and "
                                + Unit.SECONDS.format(used) + " of the " + period + "'s "
                                + Words.count(budget.of(limit), "compute minute") + " are used. It waits until "
                                + Words.moment(startOf(next)) + ", or until that budget is raised.",
                        startOf(next)));
    }

    /** A run that is under way may open one too. */
    private Optional<Hold> ofPullRequests(Run run, int most, Usage usage, long coming) {
        return !mayOpenOne(run) || usage.openPullRequests() + coming < most
                ? Optional.empty()
                : Optional.of(new Hold(
                        "This repository may have " + Words.count(most, "open pull request")
                                + " of the bot's. This run waits until one is merged or closed"
                                + (coming > 0 ? ", or another run ends without one." : "."),
                        null));
    }

    private boolean mayOpenOne(Run run) {
        return !run.branch().fromFork()
                && !reviews.existsByBranchIdAndStateIn(run.branch().id(), Review.State.OPEN);
    }

    private List<Run> admittedIn(Repo repo) {
        return runs.findByBranchRepoIdAndStatusAndAdmittedTrue(repo.id(), Run.Status.RUNNING);
    }

    private LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    private static Instant startOf(LocalDate day) {
        return day.atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
