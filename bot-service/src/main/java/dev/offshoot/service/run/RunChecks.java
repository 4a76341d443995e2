package dev.offshoot.service.run;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.forge.Check;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.repo.Branches;
import dev.offshoot.service.repo.Repo;
import dev.offshoot.ui.Words;
import java.io.IOException;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** The advisory check: a run's progress, and then the changed lines that stay uncovered. It names no expected value. */
@Service
public class RunChecks {
    private static final Logger LOG = LoggerFactory.getLogger(RunChecks.class);

    private final RunStore store;
    private final Runs runs;
    private final Branches branches;
    private final PublicUrl url;
    private final Clock clock;

    RunChecks(RunStore store, Runs runs, Branches branches, PublicUrl url, Clock clock) {
        this.clock = clock;
        this.store = store;
        this.runs = runs;
        this.branches = branches;
        this.url = url;
    }

    /** Reports one run of the branch that has ended, and tells whether there was one. */
    public boolean step(long branchId) throws ForgeUnavailableException {
        Run run = store.findFirstByBranchIdAndReportedFalseOrderById(branchId).orElse(null);
        if (run == null) {
            return false;
        }
        try {
            List<Check.Annotation> left = annotationsOf(run.result().goals());
            boolean clean = left.isEmpty() && run.status() != Run.Status.FAILED && run.status() != Run.Status.CANCELLED;
            report(run, clean ? Check.Status.PASSED : Check.Status.NEUTRAL, titleOf(run), left);
        } catch (ForgeUnavailableException e) {
            // The branch's other work waits behind this.
            if (!run.endedBefore(clock.instant().minus(ForgeUnavailableException.LONGEST_OUTAGE))) {
                throw e;
            }
            LOG.warn("The check of run {} was given up", run.id(), e);
        } catch (IOException | RuntimeException e) {
            PutOffException.behind(e).ifPresent(passing -> {
                throw passing;
            });
            LOG.warn("The forge refused the check of run {}", run.id(), e);
        }
        runs.update(run, Run::reported);
        return true;
    }

    void progress(Run run, String stage) {
        show(run, Check.Status.RUNNING, stage);
    }

    /** As ended, since a later push may take the run away from this commit. */
    void held(Run run) {
        run.hold().ifPresent(hold -> show(run, Check.Status.NEUTRAL, "Held back. " + hold.reason()));
    }

    /** What cannot be shown is not worth a run. */
    private void show(Run run, Check.Status status, String title) {
        try {
            report(run, status, title, List.of());
        } catch (IOException e) {
            LOG.info("The progress of run {} was not shown: {}", run.id(), e.getMessage());
        }
    }

    /** One for each line, with each reason once. */
    static List<Check.Annotation> annotationsOf(List<GoalResult> goals) {
        Map<Map.Entry<String, Integer>, Set<String>> reasons = new LinkedHashMap<>();
        for (GoalResult goal : goals) {
            Miss miss = goal.miss();
            if (miss != null) {
                reasons.computeIfAbsent(Map.entry(goal.path(), goal.line()), place -> new LinkedHashSet<>())
                        .add(miss.detail());
            }
        }
        return reasons.entrySet().stream()
                .map(line -> new Check.Annotation(
                        line.getKey().getKey(),
                        line.getKey().getValue(),
                        "Not covered. " + String.join(" ", line.getValue())))
                .toList();
    }

    /** Why a build failed may quote the repository's code, so it stays on the run's page. */
    private static String titleOf(Run run) {
        return run.status() == Run.Status.FAILED ? "The run failed; its page says why" : run.message();
    }

    private void report(Run run, Check.Status status, String title, List<Check.Annotation> left) throws IOException {
        Repo repo = run.branch().repo();
        String page = url.of("/runs/" + run.id());
        String summary = (left.isEmpty() ? "" : "Still uncovered: " + Words.count(left.size(), "changed line") + ". ")
                + "[See the run](" + page + ").";
        if (!run.head().isEmpty() && !repo.removed() && !run.branch().isSetAside()) {
            branches.forgeOf(run.branch())
                    .report(
                            repo.onForge(),
                            run.head(),
                            new Check(Check.Kind.ADVISORY, status, title, summary, page, left));
        }
    }
}
