package dev.offshoot.core.search;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.execution.Worker;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.symbolic.Concolic;
import dev.offshoot.core.symbolic.Trace;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The concolic step: traces the drivers that came nearest, asks the solver for values, and runs what it proposes. */
public final class Solving {
    /** A proposal may only resize a string or pass one more condition, so it is traced again, this often. */
    static final int ROUNDS = 3;

    /** How many questions a branch may ask for each one of a mutant. */
    private static final int MUTANTS_WAIT = 3;

    private static final int LEADS_A_STEP = 16;
    private static final Duration LONGEST_STEP = Duration.ofMillis(600);
    private static final Duration LONGEST_QUESTION = Duration.ofMillis(250);
    private static final int PROPOSALS_FOLLOWED = 4;

    private final Concolic concolic;
    private final Worker tracer;
    private final Lab lab;
    private final Pursuits pursuits;
    private final Set<String> asked = new HashSet<>();

    public Solving(Concolic concolic, Worker tracer, Lab lab, Pursuits pursuits) {
        this.concolic = concolic;
        this.tracer = tracer;
        this.lab = lab;
        this.pursuits = pursuits;
    }

    private record Question(Pursuit pursuit, Pursuit.Lead lead) {}

    void step(List<Pursuit> active, Allowance allowance) {
        List<Question> questions = active.stream()
                // Of mutants, only a boundary has a condition to turn.
                .filter(pursuit -> pursuit.hasLead()
                        && !(pursuit.goal().isMutant()
                                && pursuit.goal().approach().get(0).edges().isEmpty()))
                .sorted(Comparator.comparingInt(pursuit ->
                        pursuit.goal().isMutant() ? MUTANTS_WAIT * (pursuit.solves() + 1) : pursuit.solves()))
                .limit(LEADS_A_STEP)
                .map(pursuit -> new Question(pursuit, pursuit.takeLead()))
                .filter(question -> !question.lead().driver().holes().isEmpty())
                .filter(question -> asked.add(question.pursuit().goal().id()
                        + Lab.fingerprint(question.lead().driver())))
                .toList();
        if (questions.isEmpty()) {
            return;
        }
        Deadline deadline = allowance.deadline();
        List<Optional<Trial>> traced = lab.runCompiled(
                questions.stream().map(question -> question.lead().driver()).toList(), tracer, deadline);
        List<Question> followUps = new ArrayList<>();
        List<Driver> proposals = new ArrayList<>();
        Deadline step = allowance.slice(LONGEST_STEP);
        for (int i = 0; i < questions.size() && !step.expired(); i++) {
            Question question = questions.get(i);
            List<List<Object>> solutions = traced.get(i)
                    .filter(Trial::usable)
                    .map(trial -> lab.faults()
                            .attempt(
                                    "a question to the solver",
                                    () -> solve(trial, question.pursuit(), allowance.slice(LONGEST_QUESTION)),
                                    List.<List<Object>>of()))
                    .orElse(List.of());
            for (int rank = 0; rank < solutions.size(); rank++) {
                Driver proposal = question.lead().driver().withValues(solutions.get(rank));
                proposals.add(proposal);
                if (rank < PROPOSALS_FOLLOWED && question.lead().roundsLeft() > 0) {
                    followUps.add(new Question(
                            question.pursuit(),
                            new Pursuit.Lead(proposal, question.lead().roundsLeft() - 1)));
                }
            }
        }
        Collections.reverse(followUps);
        followUps.forEach(next -> next.pursuit().follow(next.lead(), true));
        lab.runCompiled(proposals, lab.worker(), deadline).forEach(trial -> trial.ifPresent(pursuits::absorb));
        allowance.spend(questions.size() + (long) proposals.size());
    }

    /** What the solver cannot turn, such as a regular expression, the value search may: on the relevant holes alone. */
    private List<List<Object>> solve(Trial traced, Pursuit pursuit, Deadline deadline) {
        Trace trace = concolic.read(traced.outcome());
        concolic.diagnose(trace, pursuit.goal())
                .map(diagnosis -> diagnosis.relevantHoles())
                .filter(holes -> !holes.isEmpty())
                .ifPresent(holes -> pursuit.free(new Pursuit.Freed(traced.driver(), holes)));
        return concolic.solve(trace, pursuit.goal(), deadline);
    }
}
