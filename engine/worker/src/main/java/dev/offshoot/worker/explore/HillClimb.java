package dev.offshoot.worker.explore;

import dev.offshoot.worker.wire.Ending;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Climbs towards each goal in turn from the best values for it so far. A step that pays is followed up at once, and
 * holes that have moved a distance are picked more often than those that have not.
 */
public final class HillClimb implements Search {
    private static final int ATTEMPTS_AT_SOMETHING_NEW = 200;
    private static final int MAX_WEIGHT = 8;

    /** How much longer a search may go without getting nearer than without any distance moving at all. */
    private static final int PATIENCE_WHILE_MOVING = 8;

    private final Result start;
    private final int[] holes;
    private final int[] weights;
    private final Moves moves;
    private final Random random;
    private final int patience;
    private final List<Climber> climbers = new ArrayList<>();
    private final Set<List<Object>> tried = new HashSet<>();
    private final Deque<List<Object>> followUps = new ArrayDeque<>();
    private Result parent;
    private int turn;
    private int sinceMovement;
    private int sinceGain;

    public HillClimb(Result start, BitSet freeHoles, BitSet goals, List<Object> constants, Random random) {
        this.start = start;
        this.parent = start;
        this.random = random;
        holes = freeHoles.stream().filter(hole -> hole < start.values.size()).toArray();
        weights = new int[holes.length];
        moves = new Moves(constants, random);
        patience = 32 + 16 * holes.length + 2 * Math.min(constants.size(), 48);
        goals.stream()
                .filter(goal -> goal < start.distances.length)
                .forEach(goal -> climbers.add(new Climber(goal, start)));
        tried.add(start.values);
    }

    @Override
    public @Nullable List<Object> propose() {
        while (!followUps.isEmpty()) {
            List<Object> values = followUps.remove();
            if (tried.add(values)) {
                return values;
            }
        }
        if (holes.length == 0 || sinceMovement > patience || sinceGain > PATIENCE_WHILE_MOVING * patience) {
            return null;
        }
        for (int attempt = 0; attempt < ATTEMPTS_AT_SOMETHING_NEW; attempt++) {
            Climber climber = nextClimber();
            if (climber == null) {
                return null;
            }
            parent = random.nextInt(4) == 0 ? climber.level : climber.best;
            List<Object> values = mutate(parent);
            if (tried.add(values)) {
                return values;
            }
        }
        return null;
    }

    @Override
    public void learn(Result result) {
        boolean moved = result.ending != parent.ending || result.lastStatement != parent.lastStatement;
        boolean gained = false;
        boolean covered = false;
        for (Climber climber : climbers) {
            boolean open = !climber.arrived();
            moved |= open && result.distances[climber.goal] != parent.distances[climber.goal];
            gained |= climber.consider(result, start);
            covered |= open && climber.arrived();
        }
        sinceMovement = moved ? 0 : sinceMovement + 1;
        sinceGain = gained ? 0 : sinceGain + 1;
        for (int index = 0; moved && index < holes.length; index++) {
            if (differ(result, parent, holes[index])) {
                weights[index] = Math.min(MAX_WEIGHT, weights[index] + 1);
            }
        }
        if (covered) {
            followUps.clear();
            planUndoing(result);
            parent = result;
        } else if (gained) {
            followUps.clear();
            planPressingOn(result);
            parent = result;
        }
    }

    private void planPressingOn(Result result) {
        for (int hole : holes) {
            if (differ(result, parent, hole)) {
                for (Object value : moves.continuing(parent.values.get(hole), result.values.get(hole))) {
                    followUps.add(with(result.values, hole, value));
                }
            }
        }
    }

    /** Changes that were made on the way may not be needed at the end: tries each alone, and the rest without each. */
    private void planUndoing(Result result) {
        for (int hole : holes) {
            if (differ(result, start, hole)) {
                followUps.addFirst(with(start.values, hole, result.values.get(hole)));
                followUps.addLast(with(result.values, hole, start.values.get(hole)));
            }
        }
    }

    private @Nullable Climber nextClimber() {
        for (int left = climbers.size(); left > 0; left--) {
            turn = (turn + 1) % climbers.size();
            if (climbers.get(turn).hasHope()) {
                return climbers.get(turn);
            }
        }
        return null;
    }

    private List<Object> mutate(Result from) {
        List<Object> values = new ArrayList<>(from.values);
        do {
            int hole = pickHole();
            values.set(hole, moves.change(values.get(hole), from.operands, values));
        } while (random.nextInt(5) == 0);
        return values;
    }

    private int pickHole() {
        while (true) {
            int index = random.nextInt(holes.length);
            if (random.nextInt(MAX_WEIGHT + 1) <= weights[index]) {
                return holes[index];
            }
        }
    }

    private static boolean differ(Result one, Result other, int hole) {
        return !one.values.get(hole).equals(other.values.get(hole));
    }

    private static List<Object> with(List<Object> values, int hole, Object value) {
        List<Object> changed = new ArrayList<>(values);
        changed.set(hole, value);
        return changed;
    }

    /** The way to one goal. */
    private static final class Climber {
        final int goal;
        Result best;

        /** The latest run that was as good as the best. Stepping on from it is how a plateau gets crossed. */
        Result level;

        Climber(int goal, Result start) {
            this.goal = goal;
            this.best = start;
            this.level = start;
        }

        boolean arrived() {
            return distance(best) == 0;
        }

        /** Out of sight of the goal, there is hope only in getting past whatever cut the run short. */
        boolean hasHope() {
            return !arrived() && (Float.isFinite(distance(best)) || best.ending != Ending.RETURNED);
        }

        /** Returns whether the result is a gain. */
        boolean consider(Result result, Result start) {
            if (!result.ending.usable()) {
                return false;
            }
            int order = Float.compare(distance(result), distance(best));
            if (order == 0 && Float.isInfinite(distance(result))) {
                order = Integer.compare(reach(best), reach(result));
            }
            if (order <= 0) {
                level = result;
            }
            if (order < 0 || (order == 0 && Plainness.isPlainer(result, best, start.values))) {
                best = result;
            }
            return order < 0;
        }

        private float distance(Result result) {
            return result.ending.usable() ? result.distances[goal] : Float.POSITIVE_INFINITY;
        }

        private static int reach(Result result) {
            if (!result.ending.usable()) {
                return -1;
            }
            return result.ending == Ending.RETURNED ? Integer.MAX_VALUE : result.lastStatement;
        }
    }
}
