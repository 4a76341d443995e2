package dev.offshoot.service.run;

import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Meter;
import dev.offshoot.service.budget.SpendingStore;
import dev.offshoot.service.repo.BranchStore;
import dev.offshoot.service.repo.Leases;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.service.repo.RepoStore;
import java.time.Clock;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lets runs through to the engine. The repository's row is the lock, so no two workers take the same room. */
@Service
public class Admission {
    private final RunStore runs;
    private final BranchStore branches;
    private final RepoStore repos;
    private final Holds holds;
    private final SpendingStore spendings;
    private final Clock clock;
    private final Leases leases;

    Admission(
            RunStore runs,
            BranchStore branches,
            RepoStore repos,
            Holds holds,
            SpendingStore spendings,
            Leases leases,
            Clock clock) {
        this.leases = leases;
        this.runs = runs;
        this.branches = branches;
        this.repos = repos;
        this.holds = holds;
        this.spendings = spendings;
        this.clock = clock;
    }

    /** The meter of a run that may go on. One that may not is back in the queue with its reason, unless it was cancelled. */
    @Transactional
    public Optional<Meter> admit(Run seen, Budget budget) {
        branches.lock(seen.branch().id());
        leases.requireHeld();
        Repo repo = repos.lock(seen.branch().repo().id());
        Run run = runs.findById(seen.id()).orElseThrow();
        holds.of(run).ifPresent(run::holdBack);
        if (run.status() != Run.Status.RUNNING) {
            return Optional.empty();
        }
        run.admit();
        return Optional.of(new Meter(spendings, repo, budget.secondsPerRun(), clock));
    }
}
