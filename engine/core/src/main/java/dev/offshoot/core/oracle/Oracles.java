package dev.offshoot.core.oracle;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Flows;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.problem.Deadline;
import dev.offshoot.core.supply.Supply;
import dev.offshoot.core.template.Duel;
import dev.offshoot.core.template.Lab;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds for each driver the one or two assertions that kill most mutants and best show what its covering call did. */
public final class Oracles {
    private static final int DEEPEST = 3;
    private static final int FOLLOWED = 3;
    private static final int OPTIONS_TRIED = 10;
    private static final int MUTANTS_TRIED = 16;

    private final Lab lab;
    private final Goals goals;
    private final Program program;
    private final Observers observers;
    private final Insides insides;
    private final MockObservers mocks;
    private final Judge judge;
    private final Drafter drafter;

    /** @param volatileText what no expected value may hold, since it would differ on another machine or day */
    public Oracles(Lab lab, Goals goals, Flows flows, Supply supply, List<String> volatileText) {
        Ids ids = supply.ids();
        var arguments = new Arguments(ids, supply::valuesFor);
        var assertable = new Assertable(volatileText);
        this.lab = lab;
        this.goals = goals;
        this.program = flows.program();
        var accessors = new Accessors(flows, arguments);
        this.observers = new Observers(ids, accessors, arguments);
        this.insides = new Insides(flows, assertable, accessors, arguments);
        this.mocks = new MockObservers(program, assertable);
        this.judge = new Judge(goals, accessors, mocks, assertable);
        this.drafter = new Drafter(lab, goals, program, ids);
    }

    /**
     * A case with nothing stable to assert gives no draft.
     *
     * @param alive the mutants that no test kills yet
     */
    public List<Draft> choose(List<Case> cases, BitSet alive, Deadline deadline) {
        for (int depth = 0; depth <= DEEPEST; depth++) {
            List<Case> open = cases.stream().filter(one -> !one.next.isEmpty()).toList();
            IdentityHashMap<Case, List<Judge.Unwritable>> unwritable = observe(open, depth == 0, alive, deadline);
            var unkilled = (BitSet) alive.clone();
            cases.forEach(one -> unkilled.andNot(one.killed()));
            for (Case one : open) {
                one.next = furtherLooks(one, unwritable.getOrDefault(one, List.of()), depth == 0, unkilled);
            }
        }
        // A last resort is none if time kept the better looks from being tried.
        boolean cutShort = deadline.expired();
        return drafter.drafts(cases, deadline).stream()
                .filter(draft -> !(cutShort && draft.isWeak()))
                .toList();
    }

    /** Runs the cases' next observations, and the best of those against the mutants. */
    private IdentityHashMap<Case, List<Judge.Unwritable>> observe(
            List<Case> open, boolean first, BitSet alive, Deadline deadline) {
        var once = lab.runEach(
                open,
                one -> one.next.stream()
                        .flatMap(observation -> Stream.concat(
                                Stream.of(observation.driver()),
                                Stream.ofNullable(first ? null : observation.control())))
                        .toList(),
                deadline);
        open.forEach(one -> one.next = Judge.worthRepeating(one, once.getOrDefault(one, List.of()), first));
        var again = lab.runEach(
                open, one -> one.next.stream().map(Observation::driver).toList(), deadline);
        var twisted = lab.runEach(
                first ? List.of() : open,
                (Case one) -> one.next.stream()
                        .flatMap(observation -> Twist.of(observation.driver(), one.subject).stream())
                        .toList(),
                deadline);
        IdentityHashMap<Case, List<Judge.Unwritable>> unwritable = new IdentityHashMap<>();
        List<Option> fresh = new ArrayList<>();
        for (Case one : open) {
            int known = one.options.size();
            var runs = new Judge.Runs(
                    once.getOrDefault(one, List.of()),
                    again.getOrDefault(one, List.of()),
                    twisted.getOrDefault(one, List.of()));
            unwritable.put(one, judge.rate(one, runs, first));
            one.options.subList(known, one.options.size()).stream()
                    .filter(option -> !one.isBesideThePoint(option.trial()))
                    .sorted(Comparator.comparingDouble(option -> -option.merit()))
                    .limit(OPTIONS_TRIED)
                    .forEach(fresh::add);
        }
        lab.runAgainstEach(fresh, option -> Duel.all(option.trial(), alive).limit(MUTANTS_TRIED), deadline)
                .forEach((option, results) -> results.stream()
                        .filter(option.check()::kills)
                        .forEach(result -> option.kills().set(result.duel().mutant())));
        return unwritable;
    }

    private List<Observation> furtherLooks(
            Case one, List<Judge.Unwritable> unwritable, boolean first, BitSet unkilled) {
        List<Goal> escaping = one.options.stream()
                .limit(1)
                .flatMap(option -> Duel.all(option.trial(), unkilled))
                .map(duel -> goals.all().get(duel.mutant()))
                .toList();
        boolean weak = !one.hasGoodOption();
        List<Observation> next = new ArrayList<>();
        one.best()
                .ifPresent(best -> next.addAll(
                        Twist.resized(best.written(), best.trial().outcome().observed(), best.merit())));
        boolean throwing = one.options.stream().anyMatch(option -> option.check() instanceof Check.Throws);
        if (!weak && (throwing || escaping.isEmpty())) {
            return next;
        }
        unwritable.stream()
                .sorted(Comparator.comparingDouble(found -> -found.promise()))
                .limit(weak ? FOLLOWED : 1)
                .forEach(found -> {
                    next.addAll(Twist.resized(found.observation().driver(), found.value(), found.promise()));
                    next.addAll(insides.of(found.observation(), found.value(), one.covering));
                });
        if (first && weak) {
            one.step.ifPresent(step -> next.addAll(observers.ofStep(one, step)));
        }
        if (first && !throwing && (weak || escaping.stream().anyMatch(this::mayChangeState))) {
            next.addAll(observers.ofState(one.driver, one.covering));
            next.addAll(mocks.of(one.driver));
        }
        return next;
    }

    /** Whether the mutant's method does more than work out its result. */
    private boolean mayChangeState(Goal mutant) {
        return program.instructions(mutant.method()).stream()
                .anyMatch(instruction -> instruction.getOpcode() == Opcodes.PUTFIELD
                        || (instruction instanceof MethodInsnNode call
                                && call.desc.endsWith(")V")
                                && !call.name.equals("<init>")));
    }
}
