package dev.offshoot.service.run;

import static dev.offshoot.service.forge.ForgeUnavailableException.LONGEST_OUTAGE;

import dev.offshoot.service.config.PutOffException;
import dev.offshoot.service.disk.Disk;
import dev.offshoot.service.engine.EngineException;
import dev.offshoot.service.engine.StoppedException;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.review.Inert;
import dev.offshoot.service.run.Run.Status;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Makes the runs of a branch, one after another, and says what becomes of one that is cut short. */
@Service
public class RunWork {

    private static final Logger LOG = LoggerFactory.getLogger(RunWork.class);
    private static final int MAX_ATTEMPTS = 5;

    private final Runs runs;
    private final RunSteps steps;
    private final Disk disk;
    private final Clock clock;

    RunWork(Runs runs, RunSteps steps, Disk disk, Clock clock) {
        this.runs = runs;
        this.steps = steps;
        this.disk = disk;
        this.clock = clock;
    }

    /** Makes the branch's next run, and tells whether there was one. */
    public boolean step(long branchId) throws ForgeUnavailableException {
        Run run = runs.startNext(branchId).orElse(null);
        if (run == null) {
            return false;
        }
        if (run.attempts() > MAX_ATTEMPTS) {
            steps.finish(
                    run,
                    Status.FAILED,
                    "The run was cut short " + MAX_ATTEMPTS + " times, so it was given up. "
                            + (run.message().isEmpty() ? "Its worker died, or lost the database." : run.message()));
            return true;
        }
        if (run.branch().repo().removed()) {
            steps.finish(run, Status.NOTHING_TO_ADD, "Offshoot is no longer installed on this repository.");
            return true;
        }
        try {
            disk.requireRoom();
            steps.take(run);
        } catch (ForgeUnavailableException e) {
            if (putOff(run, Inert.note(e))) {
                throw e;
            }
        } catch (Disk.NoRoomException | StoppedException e) {
            if (putOff(run, String.valueOf(e.getMessage()))) {
                throw e;
            }
        } catch (EngineException e) {
            steps.finish(run, Status.FAILED, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            failed(run, e);
        }
        return true;
    }

    /** Waiting is no attempt. Tells whether the run waits, or has waited too long. */
    private boolean putOff(Run run, String why) {
        if (run.readyAt().plus(LONGEST_OUTAGE).isBefore(clock.instant())) {
            steps.finish(run, Status.FAILED, "Given up after " + LONGEST_OUTAGE.toDays() + " days. " + why);
            return false;
        }
        runs.update(run, current -> current.putOff(why));
        return true;
    }

    private void failed(Run run, Exception failure) {
        Optional<PutOffException> passing = PutOffException.behind(failure);
        if (passing.isPresent()) {
            runs.update(
                    run,
                    current -> current.cutShort(String.valueOf(passing.get().getMessage())));
            throw passing.get();
        }
        LOG.warn("Run {} failed", run.id(), failure);
        steps.finish(
                run,
                Status.FAILED,
                failure instanceof IOException refusal
                        ? Inert.note(refusal)
                        : "The service failed, which is Offshoot's fault. The operator finds the cause in the worker's log.");
    }
}
