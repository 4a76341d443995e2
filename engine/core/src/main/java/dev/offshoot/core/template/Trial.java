package dev.offshoot.core.template;

import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.execution.Thrown;
import java.util.BitSet;

/** A driver, with the values that it ran on, and what happened. */
public record Trial(Driver driver, Outcome outcome) {

    /** Whether it ended by itself, within the guards. */
    public boolean usable() {
        return outcome.status().usable();
    }

    public boolean covers(BitSet goals) {
        return goals.stream().allMatch(outcome.covered()::get);
    }

    /** Whether it ran to its end. */
    public boolean returned() {
        return outcome.status() == Status.RETURNED;
    }

    /** Whether it ran up to its focus, which threw. */
    public boolean threwAtFocus() {
        return outcome.status() == Status.THREW && outcome.lastStatement() == driver.size() - 1;
    }

    /** Whether it ended in a way that a test may pin: by returning, or by a meant exception from its focus. */
    public boolean couldBeAsserted() {
        Thrown thrown = outcome.thrown();
        return returned() || (threwAtFocus() && thrown != null && !Event.isAccident(thrown));
    }

    /** The goals that one statement was the first to cover. */
    public BitSet coveredBy(int statement) {
        var goals = new BitSet();
        outcome.covered().stream()
                .filter(goal -> outcome.coveredAt()[goal] == statement)
                .forEach(goals::set);
        return goals;
    }
}
