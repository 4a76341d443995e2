package dev.offshoot.core.choice;

import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.search.Worth;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Greedy set cover: the fewest lines for the most goals. */
final class Cover {
    private Cover() {}

    /** @param gained the goals that no earlier pick covers */
    record Pick<T>(T item, BitSet gained) {}

    /** Picks in order of worth for cost, until nothing adds to {@code covered}. */
    static <T> List<Pick<T>> greedy(
            List<T> items, Function<T, BitSet> goalsOf, ToDoubleFunction<T> costOf, BitSet covered, Goals goals) {
        var taken = (BitSet) covered.clone();
        List<Pick<T>> picks = new ArrayList<>();
        double[] costs = items.stream().mapToDouble(costOf).toArray();
        while (true) {
            Pick<T> best = null;
            double bestYield = 0;
            for (int i = 0; i < items.size(); i++) {
                var gained = (BitSet) goalsOf.apply(items.get(i)).clone();
                gained.andNot(taken);
                double yield = Worth.of(gained, goals) / costs[i];
                if (yield > bestYield) {
                    best = new Pick<>(items.get(i), gained);
                    bestYield = yield;
                }
            }
            if (best == null) {
                return picks;
            }
            picks.add(best);
            taken.or(best.gained());
        }
    }

    /** A cover, best first, in which every item has a goal that no other has. */
    static <T> List<T> irredundant(
            List<T> items, Function<T, BitSet> goalsOf, ToDoubleFunction<T> costOf, Goals goals) {
        List<T> kept = greedy(items, goalsOf, costOf, new BitSet(), goals).stream()
                .map(Pick::item)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = kept.size() - 1; i >= 0; i--) {
            T item = kept.remove(i);
            var own = (BitSet) goalsOf.apply(item).clone();
            kept.forEach(other -> own.andNot(goalsOf.apply(other)));
            if (!own.isEmpty()) {
                kept.add(i, item);
            }
        }
        return kept;
    }
}
