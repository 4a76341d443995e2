package dev.offshoot.core.search;

import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.execution.Outcome;
import dev.offshoot.core.execution.Status;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;

/** For each goal, the few cheapest ways to it, and the way that covers most besides for its cost. */
public final class Finds {
    private static final int CHEAPEST_KEPT = 3;

    private final Goals goals;
    private final Map<Integer, List<Find>> cheapest = new TreeMap<>();
    private final Map<Integer, Find> richest = new TreeMap<>();
    private final Map<Integer, Find> killers = new TreeMap<>();
    private final Map<Integer, Set<ExecutableElement>> silentEnds = new HashMap<>();
    private final Accidents accidents = new Accidents();
    private final BitSet guarded = new BitSet();

    public Finds(Goals goals) {
        this.goals = goals;
    }

    /** Returns the finds that cover a goal for the first time. */
    List<Find> offer(Trial trial) {
        Outcome outcome = trial.outcome();
        if (!trial.usable()) {
            if (outcome.status() != Status.LIFECYCLE_FAILED) {
                guarded.or(outcome.covered());
            }
            return List.of();
        }
        accidents.offer(trial);
        List<Find> firsts = new ArrayList<>();
        for (int statement : outcome.covered().stream()
                .map(goal -> outcome.coveredAt()[goal])
                .filter(at -> at >= 0)
                .distinct()
                .toArray()) {
            BitSet covered = trial.coveredBy(statement);
            Thrown thrown = statement == outcome.lastStatement() ? outcome.thrown() : null;
            if (thrown != null && Event.isAccident(thrown)) {
                accidents.follows(covered, thrown);
                continue;
            }
            Driver driver = trial.driver().first(statement + 1);
            // A plain result that shows a mutant is a kill, and is offered as one; any other needs a look by the
            // oracles.
            BitSet hopes = thrown != null || showsAllInItsResult(driver) ? goals.coverageIn(covered) : covered;
            if (hopes.isEmpty()) {
                continue;
            }
            Find find = Find.of(driver, hopes, new BitSet(), thrown != null);
            if (!goals.coverageIn(covered).stream().allMatch(this::reached)) {
                firsts.add(find);
            }
            hopes.stream().forEach(goal -> keep(goal, find));
        }
        return firsts;
    }

    /** Takes a run whose own result differs with each of some mutants. */
    void offerKills(Trial trial, BitSet killed) {
        Find find = Find.of(
                trial.driver(),
                goals.coverageIn(trial.coveredBy(trial.driver().size() - 1)),
                killed,
                !trial.returned());
        killed.stream()
                .forEach(mutant ->
                        killers.merge(mutant, find, (old, fresh) -> yieldOf(fresh) > yieldOf(old) ? fresh : old));
    }

    private static boolean showsAllInItsResult(Driver driver) {
        return driver.focus().hasResult()
                && Hole.fits(
                        driver.host().types().unboxed(driver.focus().value().type()));
    }

    /** Whether the search for a goal is over. For a mutant, that takes a kill. */
    public boolean has(int goal) {
        return (goals.all().get(goal).isMutant() ? killers : cheapest).containsKey(goal);
    }

    /**
     * Hands a goal back to the search if all its finds were tried and showed nothing. A void method that showed nothing
     * no longer counts as a way to it.
     */
    public void reopen(int goal, Set<Find> tried) {
        List<Find> kept = cheapest.getOrDefault(goal, List.of());
        if (!kept.isEmpty() && tried.containsAll(kept) && tried.contains(richest.get(goal))) {
            Set<ExecutableElement> ends = silentEnds.computeIfAbsent(goal, key -> new HashSet<>());
            kept.stream()
                    .filter(find -> !find.driver().focus().hasResult())
                    .forEach(find -> endOf(find).ifPresent(ends::add));
            cheapest.remove(goal);
            richest.remove(goal);
        }
    }

    /** Whether a run got there and ended well, whatever it showed. */
    public boolean reached(int goal) {
        return has(goal) || silentEnds.containsKey(goal);
    }

    /** Of branches and lines. */
    public int count() {
        return (int) cheapest.keySet().stream()
                .filter(goal -> !goals.all().get(goal).isMutant())
                .count();
    }

    public List<Find> all() {
        Set<Find> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        return Stream.of(
                        killers.values().stream(),
                        cheapest.values().stream().flatMap(List::stream),
                        richest.values().stream())
                .flatMap(Function.identity())
                .filter(seen::add)
                .toList();
    }

    /** Whether an input got there, but tripped a guard or ran away. */
    public boolean guarded(int goal) {
        return guarded.get(goal);
    }

    public Accidents accidents() {
        return accidents;
    }

    /** Of finds that end in the same method only the cheapest stays, so that the others are real alternatives. */
    private void keep(int goal, Find find) {
        if (endOf(find)
                .filter(silentEnds.getOrDefault(goal, Set.of())::contains)
                .isPresent()) {
            return;
        }
        List<Find> kept = cheapest.computeIfAbsent(goal, key -> new ArrayList<>());
        Optional<Find> rival =
                kept.stream().filter(other -> endsAlike(other, find)).findFirst();
        if (rival.isEmpty() || find.cost() < rival.get().cost()) {
            kept.removeIf(other -> endsAlike(other, find));
            kept.add(find);
            kept.sort(Comparator.comparingDouble(Find::cost));
            kept.subList(Math.min(kept.size(), CHEAPEST_KEPT), kept.size()).clear();
        }
        richest.merge(goal, find, (old, fresh) -> yieldOf(fresh) > yieldOf(old) ? fresh : old);
    }

    private double yieldOf(Find find) {
        return Worth.of(find.promises(), goals) / find.cost();
    }

    private static boolean endsAlike(Find one, Find other) {
        return endOf(one).equals(endOf(other));
    }

    private static Optional<ExecutableElement> endOf(Find find) {
        return find.driver().focusCall().map(call -> call.member().element());
    }
}
