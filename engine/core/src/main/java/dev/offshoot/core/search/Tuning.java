package dev.offshoot.core.search;

import dev.offshoot.core.symbolic.Optimizing;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How the search goes about its work. The default is what the benchmark found best.
 *
 * @param algorithms those that take turns
 * @param negations how many conditions the concolic algorithm negates, going back from the missed one
 * @param recordings a folder that gets every question to the solver
 * @param stopsEarly whether a search that has dried up leaves the rest of its budget
 */
public record Tuning(
        Strategy strategy,
        Set<Technique> algorithms,
        Interleaving interleaving,
        boolean localSearch,
        int negations,
        Optimizing solver,
        @Nullable Path recordings,
        boolean stopsEarly) {
    public static final Tuning DEFAULT = new Tuning(
            Strategy.REFINE,
            Set.of(Technique.values()),
            new Interleaving.Adaptive(),
            true,
            11,
            Optimizing.DEFAULT,
            null,
            true);

    /** The same in every JVM for equal settings. */
    public String fingerprint() {
        return List.of(strategy, new TreeSet<>(algorithms), interleaving, localSearch, negations, solver, stopsEarly)
                .toString();
    }
}
