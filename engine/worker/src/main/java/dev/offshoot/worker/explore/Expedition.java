package dev.offshoot.worker.explore;

import dev.offshoot.worker.wire.Ending;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The runs of one probe: its start, then a search for as long as the budget lasts, keeping the best of both. */
public final class Expedition {
    private static final long LEAST_FUEL_BUDGET = 1_000_000;
    private static final long FUEL_BUDGET_PER_RUN = 10_000;

    /** What a runaway or a hang is charged at least, since it may take long and burn little. */
    private static final long RUNAWAY_COST = 2_000_000;

    private static final long HANG_COST = 2_000_000;

    private final List<Object> start;
    private final int maxRuns;
    private final float[] frontier;
    private final Function<Result, Search> searchFrom;
    private final Map<Integer, Result> bestByGoal = new TreeMap<>();
    private final BitSet open = new BitSet();
    private @Nullable Search search;
    private @Nullable Result tripped;
    private long fuelLeft;
    private int runs;

    /** {@code frontier} holds the best distance to each goal so far, and is lowered in place. */
    public Expedition(List<Object> start, int maxRuns, float[] frontier, Function<Result, Search> searchFrom) {
        this.start = start;
        this.maxRuns = maxRuns;
        this.frontier = frontier;
        this.searchFrom = searchFrom;
        fuelLeft = Math.max(LEAST_FUEL_BUDGET, maxRuns * FUEL_BUDGET_PER_RUN);
        for (int goal = 0; goal < frontier.length; goal++) {
            open.set(goal, frontier[goal] > 0);
        }
    }

    /** The values to run next, or null when the probe is over. */
    public @Nullable List<Object> next() {
        if (runs == 0) {
            return start;
        }
        return search == null || runs >= maxRuns || fuelLeft <= 0 ? null : search.propose();
    }

    public void record(Result result) {
        runs++;
        fuelLeft -= cost(result);
        if (search != null) {
            search.learn(result);
        } else if (maxRuns > 1 && result.lastStatement >= 0) {
            search = searchFrom.apply(result);
        }
        keepIfBest(result);
    }

    public int runs() {
        return runs;
    }

    public List<Result> improvements() {
        Set<Result> kept = new LinkedHashSet<>(bestByGoal.values());
        if (tripped != null && coversOpenGoal(tripped)) {
            kept.add(tripped);
        }
        return new ArrayList<>(kept);
    }

    private void keepIfBest(Result result) {
        if (result.ending == Ending.GUARD_TRIPPED
                && coversOpenGoal(result)
                && (tripped == null || !coversOpenGoal(tripped))) {
            tripped = result;
        }
        if (!result.ending.usable() || result.distances.length != frontier.length) {
            return;
        }
        for (int goal = open.nextSetBit(0); goal >= 0; goal = open.nextSetBit(goal + 1)) {
            float distance = result.distances[goal];
            if (distance < frontier[goal] || (distance == frontier[goal] && isPlainerThanBest(result, goal))) {
                frontier[goal] = distance;
                bestByGoal.put(goal, result);
            }
        }
    }

    private boolean isPlainerThanBest(Result result, int goal) {
        Result best = bestByGoal.get(goal);
        return best != null && Plainness.isPlainer(result, best, start);
    }

    private boolean coversOpenGoal(Result result) {
        for (int goal = 0; goal < Math.min(frontier.length, result.distances.length); goal++) {
            if (result.distances[goal] == 0 && frontier[goal] > 0) {
                return true;
            }
        }
        return false;
    }

    private static long cost(Result result) {
        if (result.ending == Ending.LOST) {
            return HANG_COST;
        }
        return result.ending == Ending.OUT_OF_FUEL ? Math.max(RUNAWAY_COST, result.fuelUsed) : result.fuelUsed;
    }
}
