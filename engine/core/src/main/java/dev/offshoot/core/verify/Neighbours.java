package dev.offshoot.core.verify;

import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What is known of the existing tests.
 *
 * @param times how long each class's tests take, by its binary name
 * @param failing as {@code Class#method}
 */
public record Neighbours(Map<String, Duration> times, Set<String> failing) {
    public static final Neighbours UNKNOWN = new Neighbours(Map.of(), Set.of());

    private static final Duration ALLOWANCE = Duration.ofSeconds(3);

    /** As many of these classes as there is time to run again. The project's own build runs them all. */
    Set<String> quickest(Collection<String> classes) {
        Set<String> chosen = new HashSet<>();
        Duration total = Duration.ZERO;
        for (String name : classes.stream()
                .distinct()
                .filter(times::containsKey)
                .sorted(Comparator.comparing(this::timeOf))
                .toList()) {
            total = total.plus(timeOf(name));
            if (total.compareTo(ALLOWANCE) <= 0) {
                chosen.add(name);
            }
        }
        return chosen;
    }

    private Duration timeOf(String className) {
        return Objects.requireNonNull(times.get(className));
    }
}
