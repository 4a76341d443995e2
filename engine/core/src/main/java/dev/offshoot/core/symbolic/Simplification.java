package dev.offshoot.core.symbolic;

import dev.offshoot.core.symbolic.Bounds.Bound;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Drops the constraints on a term that others imply, as {@code x > 100} does {@code x > 10}, and finds those that conflict. */
final class Simplification {
    private final Bounds bounds;

    Simplification(Z3 z3) {
        this.bounds = new Bounds(z3);
    }

    /** Some of the constraints, which have the same solutions as all; empty if they are seen to have none. */
    Optional<Set<Long>> apply(Set<Long> constraints) {
        Set<Long> kept = new LinkedHashSet<>();
        Map<Long, Ranges> possibleByTerm = new HashMap<>();
        Map<Long, List<Long>> constraintsByTerm = new HashMap<>();
        for (long constraint : constraints) {
            Bound bound = bounds.of(constraint);
            Ranges before = possibleByTerm.get(bound.term());
            Ranges possible = before == null ? bound.values() : before.and(bound.values());
            if (possible.isEmpty()) {
                return Optional.empty();
            }
            if (possible.equals(before)) {
                continue;
            }
            possibleByTerm.put(bound.term(), possible);
            List<Long> earlier = constraintsByTerm.computeIfAbsent(bound.term(), term -> new ArrayList<>());
            earlier.stream()
                    .filter(other -> bound.values().isWithin(bounds.of(other).values()))
                    .forEach(kept::remove);
            earlier.add(constraint);
            kept.add(constraint);
        }
        return Optional.of(kept);
    }
}
