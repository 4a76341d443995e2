package dev.offshoot.service.run;

import dev.offshoot.model.Report;
import dev.offshoot.service.budget.Budget;
import dev.offshoot.service.budget.Meter;
import dev.offshoot.service.engine.Engine;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.git.Mirror;
import dev.offshoot.service.review.SilencedTests;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Calls the engine for a run within its repository's budgets, and shows how far it is. */
@Component
class Searches {
    private final Runs runs;
    private final RunStore store;
    private final RunDetailStore details;
    private final Admission admission;
    private final RunChecks checks;
    private final SilencedTests silenced;
    private final Engine engine;

    Searches(
            Runs runs,
            RunStore store,
            RunDetailStore details,
            Admission admission,
            RunChecks checks,
            SilencedTests silenced,
            Engine engine) {
        this.runs = runs;
        this.store = store;
        this.details = details;
        this.admission = admission;
        this.checks = checks;
        this.silenced = silenced;
        this.engine = engine;
    }

    /** Empty if the run was held back or cancelled. A null base makes all code new. */
    Optional<Report> search(Run run, Mirror mirror, @Nullable String base, Budget budget)
            throws IOException, EngineException {
        Optional<Meter> admitted = admission.admit(run, budget);
        if (admitted.isEmpty()) {
            store.findById(run.id()).ifPresent(checks::held);
            return Optional.empty();
        }
        try (Meter meter = admitted.get()) {
            checks.progress(run, "Building the project");
            List<String> shown = new ArrayList<>();
            var call = new Engine.Call(
                    run.branch(),
                    mirror,
                    run.head(),
                    "run-" + run.id(),
                    budget,
                    meter,
                    () -> runs.isStillRunning(run),
                    progress -> {
                        details.save(details.of(run).withLog(progress.log()));
                        if (progress.stages().size() > shown.size()) {
                            shown.clear();
                            shown.addAll(progress.stages());
                            runs.update(run, current -> current.reach(progress.stages()));
                            checks.progress(run, shown.get(shown.size() - 1));
                        }
                    });
            return Optional.of(
                    engine.augment(call, base, silenced.goalsIn(run.branch().repo())));
        }
    }

    void holdBack(Run run, Hold hold) {
        runs.update(run, current -> current.holdBack(hold));
        store.findById(run.id()).ifPresent(checks::held);
    }

    /** Keeps what the run's page shows of the changed code. */
    void keep(Run run, Report report, Mirror mirror) throws IOException {
        details.save(details.of(run).withCoverage(RunDetail.Coverage.of(report, mirror)));
    }
}
