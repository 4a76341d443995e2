package dev.offshoot.service.run;

import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.BranchStore;
import dev.offshoot.service.repo.WorkWaiting;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** The queue of runs. Every change is made under the branch's lock. */
@Service
public class Runs {
    /** Stands for the time before the root commit. */
    public static final String BEGINNING = "";

    private final RunStore runs;
    private final BranchStore branchStore;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Runs(
            RunStore runs,
            BranchStore branchStore,
            TransactionTemplate transactions,
            ApplicationEventPublisher events,
            Clock clock) {
        this.runs = runs;
        this.branchStore = branchStore;
        this.transactions = transactions;
        this.events = events;
        this.clock = clock;
    }

    /**
     * Queues a run if this is news, unless the bot was stopped or is paused.
     *
     * @param commit null if the branch was deleted
     * @param author empty if not known
     */
    public void pushed(Branch seen, @Nullable String commit, String author) {
        change(seen, branch -> {
            // A poll may have noted the commit just before its webhook came.
            boolean isNews =
                    branch.moveTo(commit) || (branch.pullNumber().isPresent() && !runs.existsByBranchId(branch.id()));
            if (isNews && !branch.stopped() && !branch.repo().paused()) {
                if (!author.isEmpty()) {
                    branch.author(author);
                }
                queue(branch, Objects.requireNonNullElse(commit, ""));
            }
        });
    }

    /** Notes a commit that gets no run. */
    public void passOver(Branch seen, String commit) {
        change(seen, branch -> branch.moveTo(commit));
    }

    /** Queues a run that looks at what became of the branch's pull request. */
    public void follow(Branch seen) {
        change(seen, branch -> queue(branch, branch.head().orElse("")));
    }

    /**
     * A writer's word: it ends a stop or a pause, and offers again what was closed.
     *
     * @param head the commit that they meant; null for the last one heard of
     * @param since where the changes start; null for where the branch left its target
     */
    public void askedFor(Branch seen, @Nullable String head, @Nullable String since) {
        change(seen, branch -> {
            if (head != null) {
                branch.moveTo(head);
            }
            branch.repo().heeded();
            branch.stopped(false);
            branch.processed(since);
            queue(branch, branch.head().orElse(""));
        });
    }

    /** Asks for the changes of the branch's last run to be looked at again. */
    public void repeatLast(Branch branch) {
        askedFor(
                branch,
                null,
                runs.findFirstByBranchIdAndBaseNotNullOrderByIdDesc(branch.id())
                        .flatMap(Run::base)
                        .orElse(null));
    }

    /** Ends the branch's runs. An engine that is at work for one notices that within a second. */
    public void stop(Branch seen, boolean forGood, String why) {
        change(seen, branch -> {
            branch.stopped(forGood);
            runs.findByBranchIdAndStatusIn(branch.id(), Run.Status.UNFINISHED)
                    .forEach(run -> run.finish(Run.Status.NOTHING_TO_ADD, why, clock.instant()));
            events.publishEvent(new WorkWaiting(branch.id()));
        });
    }

    private void change(Branch seen, Consumer<Branch> change) {
        transactions.executeWithoutResult(transaction -> change.accept(branchStore.lock(seen.id())));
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

    boolean isStillRunning(Run run) {
        return runs.existsByIdAndStatus(run.id(), Run.Status.RUNNING);
    }

    public List<Long> waitingBranches() {
        return runs.branchesIn(Run.Status.UNFINISHED);
    }
}
