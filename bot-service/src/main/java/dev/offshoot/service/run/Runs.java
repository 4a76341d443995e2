package dev.offshoot.service.run;

import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.BranchStore;
import dev.offshoot.service.repo.Leases;
import dev.offshoot.service.repo.WorkWaiting;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    private static final Duration BETWEEN_READINGS = Duration.ofMinutes(15);

    private final RunStore runs;
    private final BranchStore branchStore;
    private final Holds holds;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final Leases leases;

    Runs(
            RunStore runs,
            BranchStore branchStore,
            Holds holds,
            TransactionTemplate transactions,
            ApplicationEventPublisher events,
            Leases leases,
            Clock clock) {
        this.leases = leases;
        this.runs = runs;
        this.branchStore = branchStore;
        this.holds = holds;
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
            queue(branch, branch.head().orElse("")).ask(since);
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

    /** Queues a run for the same changes and any since, and returns it. Like a writer's word, it ends a stop or a pause. */
    public Run again(Run ended) {
        return transactions.execute(transaction -> {
            Branch branch = branchStore.lock(ended.branch().id());
            branch.repo().heeded();
            branch.stopped(false);
            // A fork's later commits need a maintainer's word of their own.
            Run run = queue(
                    branch, branch.fromFork() ? ended.head() : branch.head().orElse(ended.head()));
            run.ask(ended.base().orElse(ended.hasResult() ? BEGINNING : null));
            return run;
        });
    }

    /** Ends a run, if it has not ended. The next one on its branch looks at its changes too. */
    public void cancel(Run seen, String user) {
        update(seen, run -> {
            if (Run.Status.UNFINISHED.contains(run.status())) {
                run.finish(Run.Status.CANCELLED, "Cancelled by " + user + ".", clock.instant());
                events.publishEvent(new WorkWaiting(run.branch().id()));
            }
        });
    }

    private Run queue(Branch branch, String head) {
        Run run = runs.findFirstByBranchIdAndStatusInOrderById(branch.id(), Set.of(Run.Status.QUEUED))
                .orElseGet(() -> new Run(branch, clock.instant()));
        run.aimAt(head);
        run.release(clock.instant());
        events.publishEvent(new WorkWaiting(branch.id()));
        return runs.save(run);
    }

    /** Starts the branch's oldest unfinished run, which may be one that a restart cut short, unless it is held back. */
    Optional<Run> startNext(long branchId) {
        return transactions.execute(transaction -> {
            branchStore.lock(branchId);
            leases.requireHeld();
            Optional<Run> next = runs.findFirstByBranchIdAndStatusInOrderById(branchId, Run.Status.UNFINISHED);
            Optional<Hold> hold = next.flatMap(this::lastingHold);
            next.ifPresent(run -> hold.ifPresentOrElse(run::holdBack, () -> run.start(clock.instant())));
            return next.filter(run -> hold.isEmpty());
        });
    }

    /** Changes a run, and its branch and review with it, all or nothing. */
    void update(Run seen, Consumer<Run> change) {
        transactions.executeWithoutResult(transaction -> {
            branchStore.lock(seen.branch().id());
            leases.requireHeld();
            change.accept(runs.findById(seen.id()).orElseThrow());
        });
    }

    boolean isStillRunning(Run run) {
        leases.requireHeld();
        return runs.existsByIdAndStatus(run.id(), Run.Status.RUNNING);
    }

    Optional<String> firstCancelled(Branch branch) {
        return runs.findFirstByBranchIdAndStatusInOrderById(branch.id(), Set.of(Run.Status.CANCELLED))
                .map(Run::head)
                .filter(head -> !head.isEmpty());
    }

    public List<Long> waitingBranches() {
        return List.copyOf(line().keySet());
    }

    /**
     * The branches with something to do, each with how many of its repository's are ahead of it. A held run is something
     * to do only when its hold has ended or has another reason.
     */
    public Map<Long, Integer> line() {
        return lineOf(runs.findByStatusInOrderById(Run.Status.UNFINISHED), runs.unreportedBranches());
    }

    /** The same for one repository. */
    public Map<Long, Integer> lineIn(long repoId) {
        return lineOf(
                runs.findByBranchRepoIdAndStatusInOrderById(repoId, Run.Status.UNFINISHED),
                runs.unreportedBranchesIn(repoId));
    }

    private Map<Long, Integer> lineOf(List<Run> unfinished, List<Long> unreported) {
        Set<Long> seen = new HashSet<>();
        Map<Long, Integer> lengths = new HashMap<>();
        Map<Long, Integer> places = new LinkedHashMap<>();
        for (Run run : unfinished) {
            if (seen.add(run.branch().id())
                    && (run.hold().isEmpty() || !run.hold().equals(lastingHold(run)))) {
                places.put(run.branch().id(), lengths.merge(run.branch().repo().id(), 1, Integer::sum) - 1);
            }
        }
        unreported.forEach(branch -> places.putIfAbsent(branch, 0));
        return places;
    }

    /**
     * Only a run that has been held is asked before it starts: another may need no engine, or bring new budgets. Now and
     * then it starts all the same, since it alone may be left to read a configuration file that has changed.
     */
    private Optional<Hold> lastingHold(Run run) {
        return run.hold()
                .filter(old -> run.readyAt().plus(BETWEEN_READINGS).isAfter(clock.instant()))
                .flatMap(old -> holds.of(run));
    }
}
