package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.symbolic.Concolic;
import dev.offshoot.core.symbolic.Trace;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** The concolic algorithm: traces a driver that reached the goal's sibling edge, solves for values, and runs them. */
final class Solving implements Algorithm {
    /** A proposal may only resize a string or pass one more condition, so it is traced again, this often. */
    static final int ROUNDS = 3;

    private static final Duration LONGEST_QUESTION = Duration.ofMillis(250);
    private static final int PROPOSALS_FOLLOWED = 4;
    private static final int RUNS_ON_RELEVANT_HOLES = 250;

    /** A trace and its questions take about as long as this many runs. */
    private static final int RUNS_A_QUESTION = 30;

    private final Concolic concolic;
    private final Worker tracer;
    private final Lab lab;
    private final Pursuits pursuits;
    private final Nursery nursery;
    private final Allowance allowance;
    private final int negations;
    private final Random random;
    private final Set<Integer> asked = new HashSet<>();

    Solving(Search.Tools tools, Pursuits pursuits, Nursery nursery, Allowance allowance, int negations, Random random) {
        this.concolic = tools.concolic();
        this.tracer = tools.tracer();
        this.lab = tools.lab();
        this.pursuits = pursuits;
        this.nursery = nursery;
        this.allowance = allowance;
        this.negations = negations;
        this.random = random;
    }

    @Override
    public List<Pursuit> agenda(List<Pursuit> active) {
        List<Pursuit> agenda = active.stream()
                // Of mutants, only a boundary has a condition to turn.
                .filter(pursuit -> pursuit.hasLead()
                        && !(pursuit.goal().isMutant()
                                && pursuit.goal().approach().get(0).edges().isEmpty()))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(agenda, random);
        return agenda;
    }

    /** It changes the fewest inputs, so it sees the seeds before any random edit does. */
    @Override
    public double headStart() {
        return 1_000;
    }

    @Override
    public double promise() {
        return 2;
    }

    @Override
    public void attempt(Turn turn) {
        Pursuit.Lead lead = turn.pursuit().takeLead();
        if (lead.driver().holes().isEmpty()
                || !asked.add((turn.goal().id() + Lab.fingerprint(lead.driver())).hashCode())) {
            return;
        }
        allowance.spend(1);
        turn.book(allowance.millisFor(RUNS_A_QUESTION, Duration.ZERO), 0);
        lab.runCompiled(List.of(lead.driver()), tracer, allowance.deadline())
                .get(0)
                .filter(Trial::usable)
                .ifPresent(traced -> lab.faults()
                        .attempt("a question to the solver", () -> solve(turn, lead, concolic.read(traced.outcome()))));
    }

    private void solve(Turn turn, Pursuit.Lead lead, Trace trace) {
        List<Driver> proposals = concolic.solve(trace, turn.goal(), allowance.slice(LONGEST_QUESTION)).stream()
                .map(lead.driver()::withValues)
                .toList();
        for (int rank = Math.min(proposals.size(), PROPOSALS_FOLLOWED) - 1;
                rank >= 0 && lead.roundsLeft() > 0;
                rank--) {
            turn.pursuit().follow(new Pursuit.Lead(proposals.get(rank), lead.roundsLeft() - 1), true);
        }
        if (comesNearer(turn, proposals) || lead.roundsLeft() < ROUNDS) {
            return;
        }
        // What the solver cannot turn, such as a regular expression, the value search may: on the relevant holes alone.
        concolic.diagnose(trace, turn.goal())
                .map(diagnosis -> diagnosis.relevantHoles())
                .filter(holes -> !holes.isEmpty())
                .ifPresent(holes -> nursery.vary(turn, lead.driver(), holes, RUNS_ON_RELEVANT_HOLES));
        if (!turn.goal().isMutant()) {
            comesNearer(
                    turn,
                    concolic.negateBefore(trace, turn.goal(), negations - 1, allowance.slice(LONGEST_QUESTION)).stream()
                            .map(lead.driver()::withValues)
                            .toList());
        }
    }

    private boolean comesNearer(Turn turn, List<Driver> proposals) {
        float before = turn.pursuit().best();
        double gain = lab.runCompiled(proposals, lab.worker(), allowance.deadline()).stream()
                .flatMap(Optional::stream)
                .mapToDouble(pursuits::absorb)
                .sum();
        allowance.spend(proposals.size());
        turn.book(0, gain);
        return turn.pursuit().best() < before
                || pursuits.finds().has(turn.goal().index());
    }
}
