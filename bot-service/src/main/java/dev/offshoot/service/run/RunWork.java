package dev.offshoot.service.run;

import dev.offshoot.model.Report;
import dev.offshoot.service.engine.Engine;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.engine.StoppedException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.protocol.Protocol;
import dev.offshoot.service.repo.Branch;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Budget;
import dev.offshoot.service.review.Findings;
import dev.offshoot.service.review.Inert;
import dev.offshoot.service.review.Review;
import dev.offshoot.service.review.Reviews;
import dev.offshoot.service.run.Run.Status;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Makes the runs of a branch, one after another. */
@Service
public class RunWork {

    private static final Logger LOG = LoggerFactory.getLogger(RunWork.class);
    private static final int MAX_ATTEMPTS = 5;
    private static final Duration LONGEST_OUTAGE = Duration.ofDays(3);

    private final Runs runs;
    private final Reviews reviews;
    private final Branches branches;
    private final Surroundings surroundings;
    private final RunChecks checks;
    private final Engine engine;
    private final Clock clock;

    RunWork(
            Runs runs,
            Reviews reviews,
            Branches branches,
            Surroundings surroundings,
            RunChecks checks,
            Engine engine,
            Clock clock) {
        this.runs = runs;
        this.reviews = reviews;
        this.branches = branches;
        this.surroundings = surroundings;
        this.checks = checks;
        this.engine = engine;
        this.clock = clock;
    }

    /** Makes the branch's next run, and tells whether there was one. */
    public boolean step(long branchId) throws ForgeUnavailableException {
        Run run = runs.startNext(branchId).orElse(null);
        if (run == null) {
            return false;
        }
        if (run.attempts() > MAX_ATTEMPTS) {
            finish(run, Status.FAILED, "The run was cut short " + MAX_ATTEMPTS + " times, so it was given up.");
            return true;
        }
        if (run.branch().repo().removed()) {
            finish(run, Status.NOTHING_TO_ADD, "Offshoot is no longer installed on this repository.");
            return true;
        }
        try {
            route(run, surroundings.pullOf(run.branch()).orElse(null));
        } catch (ForgeUnavailableException e) {
            if (run.queuedAt().plus(LONGEST_OUTAGE).isBefore(clock.instant())) {
                finish(run, Status.FAILED, "Given up after " + LONGEST_OUTAGE.toDays() + " days. " + Inert.note(e));
                return true;
            }

            runs.update(run, current -> current.putOff(Inert.note(e)));
            throw e;
        } catch (EngineException e) {
            finish(run, Status.FAILED, String.valueOf(e.getMessage()));
        } catch (StoppedException e) {
            throw e;
        } catch (IOException e) {
            LOG.warn("Run {} was refused", run.id(), e);
            finish(run, Status.FAILED, Inert.note(e));
        } catch (RuntimeException e) {
            LOG.error("Run {} failed", run.id(), e);
            finish(
                    run,
                    Status.FAILED,
                    "The service failed, which is Offshoot's fault. The operator finds the cause in logs/service.log.");
        }
        return true;
    }

    /** Takes the pull request that a person opened from the run's branch, if one did. */
    private void route(Run run, @Nullable Pull pull) throws IOException, EngineException {
        Branch branch = run.branch();
        try (Mirror mirror = branches.fetch(branch)) {
            if (pull != null
                    && pull.state() == Pull.State.MERGED
                    && reviews.openOn(branch.id()).isPresent()) {
                move(run, surroundings.setAside(run, pull), mirror);
            } else if (pull != null && pull.state() != Pull.State.OPEN) {
                giveUp(run, "Its pull request has ended.");
            } else if (pull != null && pull.fromFork()) {
                if (mirror.fetchPull(pull.number()).equals(Optional.of(run.head()))) {
                    make(run, mirror, run.head(), pull.target());
                } else {
                    conclude(run, null, "The fork has changed since a maintainer asked for this run.");
                }
            } else if (mirror.tip(branch.name()).isEmpty()) {
                giveUp(run, "The branch " + branch.name() + " was deleted.");
            } else {
                String target = pull != null
                        ? pull.target()
                        : branches.forgeOf(branch)
                                .facts(branch.repo().onForge())
                                .defaultBranch();
                make(run, mirror, mirror.tip(branch.name()).orElseThrow(), target);
            }
        }
    }

    private void giveUp(Run run, String why) {
        reviews.end(run.branch().id(), Review.State.CLOSING, why);
        conclude(run, null, why);
    }

    /** Takes the tests of a branch that was merged to where it went. They keep their answers. */
    private void move(Run run, Branch aside, Mirror mirror) throws IOException {
        String head = mirror.tip(aside.target()).orElse(null);
        if (head != null) {
            surroundings.noticeTheEndOfOurs(aside, mirror, head);
        }
        Report old = reviews.openOn(aside.id())
                .map(review -> review.findings().report())
                .orElse(null);
        if (head == null || old == null || !mirror.has(old.head())) {
            giveUp(run, "Its branch was merged, and left no tests to move.");
            return;
        }
        Findings findings = Findings.of(new CarryOver(old, mirror.changedPaths(old.head(), head)).onto(head), mirror);
        runs.update(run, current -> {
            current.cover(old.head(), head, "Move the tests to " + aside.target());
            new Outcome(reviews, clock).deliver(current, findings, true, false);
        });
    }

    private void make(Run run, Mirror mirror, String head, String target) throws IOException, EngineException {
        Branch branch = run.branch();
        surroundings.noticeTheEndOfOurs(branch, mirror, head);
        if (branch.processed().equals(Optional.of(head))) {
            // A webhook came late. The check on this commit must go on showing what its run found.
            String subject = mirror.subject(head);
            runs.update(run, current -> current.supersede(head, subject, clock.instant()));
            return;
        }
        Optional<Review> open = reviews.openOn(branch.id());
        List<Report> offered = new ArrayList<>(surroundings.arrivingIn(branch));
        Baseline baseline = new Baseline(mirror, branch, head);
        String chosen = baseline.choose(open, target).orElse(null);
        Optional<String> fork = chosen == null ? Optional.empty() : baseline.forkPointAfter(chosen, target);
        // From there all of the branch's changes are looked at again.
        fork.ifPresent(point -> offered.addAll(surroundings.declinedIn(branch)));
        String base = fork.orElse(chosen);
        Review settled = open.isPresent() && !hasLeftItsGate(open.get(), mirror) ? open.get() : null;
        String subject = mirror.subject(head);
        runs.update(run, current -> {
            current.cover(base, head, subject);
            // If this run fails, the next must still cover its commits.
            if (current.branch().processed().isEmpty()) {
                current.branch().processed(Objects.requireNonNullElse(base, Runs.BEGINNING));
            }
        });
        if (settled != null && baseline.isSameCodeAs(settled.findings().report().head())) {
            conclude(run, head, "No code changed since the open pull request was made, so it stays as it is.");
        } else if (base != null && baseline.isSameCodeAs(base)) {
            reviews.end(branch.id(), Review.State.CLOSING, "The changes that these tests were for are gone.");
            conclude(run, head, "No code changed.");
        } else if (base != null && open.isEmpty() && baseline.hasOnlyTestChangesSince(base)) {
            conclude(run, head, "Only tests changed.");
        } else {
            run.aimAt(head);
            checks.progress(run, "Building the project");
            Engine.Call call =
                    new Engine.Call(mirror, head, "run-" + run.id(), () -> runs.isStillRunning(run), stages -> {
                        runs.update(run, current -> current.reach(stages));
                        stages.stream()
                                .reduce((earlier, later) -> later)
                                .ifPresent(stage -> checks.progress(run, stage));
                    });
            Budget budget = branch.repo().budget();
            Report found = engine.augment(call, base, budget);
            for (Report other : offered) {
                if (mirror.has(other.head())) {
                    found = new CarryOver(other, mirror.changedPaths(other.head(), head)).withoutRepeatsIn(found);
                }
            }
            Report old = open.map(review -> review.findings().report()).orElse(null);
            boolean unchanged = old != null && settled != null && stillHolds(old, found, mirror);
            if (old != null && !unchanged && mirror.has(old.head())) {
                found = new CarryOver(old, mirror.changedPaths(old.head(), head)).into(found, budget.maxTests());
            }
            Findings findings = Findings.of(found, mirror);
            runs.update(
                    run,
                    current -> new Outcome(reviews, clock).deliver(current, findings, open.isPresent(), unchanged));
        }
    }

    /** Whether a reviewed pull request was pushed to, as by "Update branch", so that it needs verifying again. */
    private static boolean hasLeftItsGate(Review review, Mirror mirror) throws IOException {
        return review.state() == Review.State.READY
                && !mirror.tip(review.botBranch()).equals(review.approvedCommit());
    }

    /**
     * Whether the same tests were found again, for files that have not changed: then a rebase would be needless. A test
     * that is only carried over has not run on the new commit, so it must move there to be verified.
     */
    private static boolean stillHolds(Report old, Report found, Mirror mirror) throws IOException {
        if (old.tests().size() != found.tests().size() || !mirror.contains(found.head(), old.head())) {
            return false;
        }
        Set<String> changed = mirror.changedPaths(old.head(), found.head());
        return old.tests().stream()
                .allMatch(test -> !changed.contains(test.path())
                        && found.tests().stream().anyMatch(again -> Protocol.isSame(test, again)));
    }

    private void conclude(Run run, @Nullable String processed, String message) {
        runs.update(run, current -> {
            current.branch().processed(processed);
            current.finish(Status.NOTHING_TO_ADD, message, clock.instant());
        });
    }

    private void finish(Run run, Status status, String message) {
        runs.update(run, current -> {
            // One that a writer stopped keeps their name.
            if (current.status() == Status.RUNNING) {
                current.finish(status, message, clock.instant());
            }
        });
    }
}
