package dev.offshoot.core.diagnosis;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Things to choose among, each with its weight. Keeps the order of insertion, so a seeded choice repeats. */
public final class Weighted<T> {
    private final Map<T, Double> weights = new LinkedHashMap<>();

    public static <T> Weighted<T> of(Collection<T> items, ToDoubleFunction<T> weight) {
        var weighted = new Weighted<T>();
        items.forEach(item -> weighted.raise(item, weight.applyAsDouble(item)));
        return weighted;
    }

    /** Gives an item at least this weight, and tells whether that is more than it had. */
    public boolean raise(T item, double weight) {
        if (weight <= weightOf(item)) {
            return false;
        }
        weights.put(item, weight);
        return true;
    }

    public double weightOf(T item) {
        return weights.getOrDefault(item, 0.0);
    }

    public Set<T> items() {
        return Collections.unmodifiableSet(weights.keySet());
    }

    public boolean isEmpty() {
        return weights.isEmpty();
    }

    /** Null when there is nothing to choose. */
    public @Nullable T pick(Random random) {
        double point = random.nextDouble()
                * weights.values().stream().mapToDouble(weight -> weight).sum();
        T picked = null;
        for (Map.Entry<T, Double> entry : weights.entrySet()) {
            picked = entry.getKey();
            point -= entry.getValue();
            if (point < 0) {
                break;
            }
        }
        return picked;
    }

    /** Picks an item and removes it. */
    public @Nullable T take(Random random) {
        T picked = pick(random);
        weights.remove(picked);
        return picked;
    }

    public static <T> @Nullable T any(List<T> items, Random random) {
        return items.isEmpty() ? null : items.get(random.nextInt(items.size()));
    }
}
