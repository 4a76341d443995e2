package dev.offshoot.service.run;

import dev.offshoot.service.forge.Proposal;
import dev.offshoot.service.forge.Push;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.BranchStore;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.WorkWaiting;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** The queue of runs. Every change is made under the branch's lock. */
@Service
public class Runs {

    private final RunStore runs;
    private final BranchStore branchStore;
    private final Branches branches;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Runs(
            RunStore runs,
            BranchStore branchStore,
            Branches branches,
            TransactionTemplate transactions,
            ApplicationEventPublisher events,
            Clock clock) {
        this.runs = runs;
        this.branchStore = branchStore;
        this.branches = branches;
        this.transactions = transactions;
        this.events = events;
        this.clock = clock;
    }

    @EventListener
    public void pushed(Push push) {
        if (push.branch().startsWith(Proposal.BRANCH_PREFIX)) {
            return;
        }
        long branchId = branches.of(push).id();
        transactions.executeWithoutResult(transaction -> {
            Branch branch = branchStore.lock(branchId);
            if (branch.moveTo(push.commit())) {
                queue(branch, Objects.requireNonNullElse(push.commit(), ""));
            }
        });
    }

    /** Queues a failed run's branch again, and returns the new run. */
    public Run again(Run failed) {
        return transactions.execute(
                transaction -> queue(branchStore.lock(failed.branch().id()), failed.head()));
    }

    private Run queue(Branch branch, String head) {
        Run run = runs.findFirstByBranchIdAndStatusInOrderById(branch.id(), Set.of(Run.Status.QUEUED))
                .orElseGet(() -> new Run(branch, clock.instant()));
        run.aimAt(head);
        events.publishEvent(new WorkWaiting(branch.id()));
        return runs.save(run);
    }

    /** Starts the branch's oldest unfinished run, which may be one that a restart cut short. */
    Optional<Run> startNext(long branchId) {
        return transactions.execute(transaction -> {
            branchStore.lock(branchId);
            Optional<Run> next = runs.findFirstByBranchIdAndStatusInOrderById(branchId, Run.Status.UNFINISHED);
            next.ifPresent(run -> run.start(clock.instant()));
            return next;
        });
    }

    /** Changes a run, and its branch and review with it, all or nothing. */
    void update(Run seen, Consumer<Run> change) {
        transactions.executeWithoutResult(transaction -> {
            branchStore.lock(seen.branch().id());
            change.accept(runs.findById(seen.id()).orElseThrow());
        });
    }

    public List<Long> waitingBranches() {
        return runs.branchesIn(Run.Status.UNFINISHED);
    }
}
