package dev.offshoot.worker.trace.state;

import dev.offshoot.worker.trace.term.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The branches of one run in order, and what the models assumed between them. Leaving one out only weakens a hint. */
public final class Path {
    private static final int STEP_LIMIT = 20_000;
    private static final int ASSUMPTION_LIMIT = 4_000;
    private static final int SOLVABLE_STEPS_A_SITE = 256;
    private static final int OPAQUE_STEPS_A_SITE = 32;

    /** What one site did. */
    static final class Visit {
        final int number;
        final BitSet targets = new BitSet();
        /** How many steps the path had when it last ran. */
        int stepsBefore;

        private int solvableSteps;
        private int opaqueSteps;

        Visit(int number) {
            this.number = number;
        }

        private boolean admits(Term selector) {
            return selector.solvable ? solvableSteps++ < SOLVABLE_STEPS_A_SITE : opaqueSteps++ < OPAQUE_STEPS_A_SITE;
        }
    }

    /** A branch on a term or, with no visit, a condition that was assumed. */
    static final class Step {
        final @Nullable Visit visit;
        final Term term;

        Step(@Nullable Visit visit, Term term) {
            this.visit = visit;
            this.term = term;
        }
    }

    final Map<BranchSite, Visit> visits = new LinkedHashMap<>();
    final List<Step> steps = new ArrayList<>();
    final Map<String, Integer> unmodelled = new TreeMap<>();
    final Map<String, Integer> faults = new TreeMap<>();
    boolean abridged;

    private final boolean open;
    private int assumptions;

    Path(boolean open) {
        this.open = open;
    }

    public void branch(BranchSite site, int value, @Nullable Term selector) {
        if (open) {
            record(site, value, selector);
        }
    }

    private synchronized void record(BranchSite site, int value, @Nullable Term selector) {
        Visit visit = visits.get(site);
        if (visit == null) {
            visit = new Visit(visits.size());
            visits.put(site, visit);
        }
        visit.targets.set(site.targetFor(value));
        visit.stepsBefore = steps.size();
        if (selector == null) {
            return;
        }
        // The first step of a site is always kept, so that a late branch still has a diagnosis.
        boolean first = visit.solvableSteps + visit.opaqueSteps == 0;
        if (visit.admits(selector) && (first || steps.size() < STEP_LIMIT)) {
            steps.add(new Step(visit, selector));
        } else {
            abridged = true;
        }
    }

    /** Notes a condition under which the terms built since stay right. One that does not hold now is ignored. */
    public synchronized void assume(Term condition) {
        if (condition.solvable && condition.value != 0 && assumptions++ < ASSUMPTION_LIMIT) {
            steps.add(new Step(null, condition));
        }
    }

    /** Takes a term as the constant that it is now. */
    public int pin(Term term) {
        if (term.solvable) {
            assume(term.is(term.value));
        }
        return (int) term.value;
    }

    public synchronized void unmodelled(String method) {
        unmodelled.merge(method, 1, Integer::sum);
    }

    /** Counts a model that failed, or that disagreed with the real method. */
    public synchronized void fault(String method) {
        faults.merge(method, 1, Integer::sum);
    }
}
