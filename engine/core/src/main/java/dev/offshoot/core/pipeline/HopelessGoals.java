package dev.offshoot.core.pipeline;

import dev.offshoot.core.cache.Digest;
import dev.offshoot.core.git.Listing;
import dev.offshoot.core.goal.Fingerprints;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.core.seed.Baseline;
import dev.offshoot.model.Miss;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The goals on which the last search from the same base dried up. They rest for some pushes, while all around them does. */
final class HopelessGoals {
    private static final String KIND = "goals";
    /** No digest knows of all that could help, such as a new factory for an argument. */
    private static final int MOST_RESTS = 3;

    private final GenerationInput in;
    private final Fingerprints fingerprints;
    private final Goals changed;
    private final List<Baseline> baselines;
    private final String key;
    private final Map<String, Entry> resting = new HashMap<>();

    record Entry(Miss miss, int rests) {}

    /** @param entries by {@link #circumstancesOf} */
    record Saved(String head, Map<String, Entry> entries) {}

    HopelessGoals(GenerationInput in, Fingerprints fingerprints, Goals changed, List<Baseline> baselines)
            throws IOException {
        this.in = in;
        this.fingerprints = fingerprints;
        this.changed = changed;
        this.baselines = baselines;
        key = in.lineage() + Listing.ofHead(in.revisions()).surroundings();
    }

    /** Gives the harvest their reasons, and returns their ids. Who runs the same commit again wants another try. */
    Set<String> recall(Harvest harvest) {
        Map<String, Entry> known = in.lastRuns()
                .read(KIND, key, Saved.class)
                .filter(saved -> !saved.head().equals(in.head()))
                .map(Saved::entries)
                .orElse(Map.of());
        for (Goal goal : known.isEmpty() ? List.<Goal>of() : changed.all()) {
            Entry entry = known.get(circumstancesOf(goal));
            if (entry != null && entry.rests() < MOST_RESTS) {
                resting.put(goal.id(), new Entry(entry.miss(), entry.rests() + 1));
                harvest.giveUp(goal, entry.miss());
            }
        }
        return Set.copyOf(resting.keySet());
    }

    void keep(Harvest harvest) {
        if (!in.lastRuns().isOn()) {
            return;
        }
        Set<String> drafted = harvest.drafted();
        Map<String, Entry> entries = new TreeMap<>();
        for (Goal goal : changed.all()) {
            harvest.whyGivenUp(goal)
                    .filter(miss -> !drafted.contains(goal.id()))
                    .ifPresent(miss ->
                            entries.put(circumstancesOf(goal), resting.getOrDefault(goal.id(), new Entry(miss, 0))));
        }
        in.lastRuns().write(KIND, key, new Saved(in.head(), entries));
    }

    /** More time, or a test that comes nearer, is reason to try again. */
    private String circumstancesOf(Goal goal) {
        double nearest = baselines.stream()
                .flatMap(baseline -> baseline.runs().stream())
                .mapToDouble(run -> Math.floor(run.distances()[goal.index()]))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return Digest.of(Stream.of(
                fingerprints.withAllAround(goal), nearest, in.budgets().granted()));
    }
}
