package dev.offshoot.core.search;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.template.Duel;
import dev.offshoot.core.template.Dumps;
import dev.offshoot.core.template.Lab;
import dev.offshoot.core.template.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Runs drivers against the mutants that they cover, to find those whose result shows the difference. */
final class Challenges {
    private static final int A_MUTANT_A_ROUND = 8;

    private final Goals goals;
    private final Finds finds;
    private final Map<Integer, List<Trial>> waiting = new TreeMap<>();
    private final IdentityHashMap<Trial, Double> costs = new IdentityHashMap<>();

    Challenges(Goals goals, Finds finds) {
        this.goals = goals;
        this.finds = finds;
    }

    /** Keeps the cheapest few runs for each mutant that still lives. */
    void offer(Trial trial) {
        if (!trial.couldBeAsserted()) {
            return;
        }
        goals.mutantsIn(trial.outcome().covered()).stream()
                .filter(mutant -> !finds.has(mutant) && trial.outcome().coveredAt()[mutant] >= 0)
                .filter(mutant ->
                        !Dumps.isBesideThePoint(trial, List.of(goals.all().get(mutant))))
                .forEach(mutant -> {
                    List<Trial> kept = waiting.computeIfAbsent(mutant, key -> new ArrayList<>());
                    kept.add(trial);
                    kept.sort(Comparator.comparingDouble(
                            each -> costs.computeIfAbsent(each, key -> Cost.of(key.driver()))));
                    kept.subList(Math.min(kept.size(), A_MUTANT_A_ROUND), kept.size())
                            .clear();
                });
    }

    void settle(Lab lab, Allowance allowance) {
        List<Duel> duels = new ArrayList<>();
        waiting.forEach((mutant, trials) -> trials.forEach(trial -> duels.add(new Duel(trial, mutant))));
        waiting.clear();
        costs.clear();
        IdentityHashMap<Trial, BitSet> kills = new IdentityHashMap<>();
        List<Duel.Result> results = lab.runAgainst(duels, allowance.deadline());
        for (Duel.Result result : results) {
            Trial trial = result.duel().trial();
            int stoppedAt = result.outcome().lastStatement();
            if (result.differs() && stoppedAt >= 0 && stoppedAt < trial.driver().size() - 1) {
                // The statements after the one that the mutant broke have no part in the kill.
                var killed = new BitSet();
                killed.set(result.duel().mutant());
                finds.offerKills(new Trial(trial.driver().first(stoppedAt + 1), trial.outcome()), killed);
            } else if (result.differs()) {
                kills.computeIfAbsent(result.duel().trial(), key -> new BitSet())
                        .set(result.duel().mutant());
            }
        }
        for (Duel duel : duels) {
            Optional.ofNullable(kills.remove(duel.trial())).ifPresent(killed -> finds.offerKills(duel.trial(), killed));
        }
        allowance.spend(duels.size());
    }
}
