package dev.offshoot.worker.explore;

import dev.offshoot.worker.EnumValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Local search: walks each hole in turn, the last first, and keeps what lowers the sum of the distances to all its goals.
 * It goes round again while that pays, and leaves the runs that it does not need to another search.
 */
public final class Sweep implements Search {
    private final BitSet holes;
    private final BitSet goals;
    private final Moves moves;
    private final Function<Result, Search> then;
    private int runsLeft;
    private Result best;
    private int hole;
    private boolean gained = true;
    private @Nullable Walk walk;
    private @Nullable Search rest;

    public Sweep(
            Result start,
            BitSet freeHoles,
            BitSet goals,
            int runs,
            List<Object> constants,
            Random random,
            Function<Result, Search> then) {
        this.best = start;
        this.holes = freeHoles.get(0, start.values.size());
        this.goals = goals.get(0, start.distances.length);
        this.runsLeft = runs;
        this.moves = new Moves(constants, random);
        this.then = then;
    }

    @Override
    public @Nullable List<Object> propose() {
        while (rest == null) {
            Object value = walk == null ? null : walk.next();
            if (runsLeft <= 0 || fitness(best) == 0 || (value == null && !nextHole())) {
                rest = then.apply(best);
            } else if (value != null) {
                runsLeft--;
                List<Object> values = new ArrayList<>(best.values);
                values.set(hole, value);
                return values;
            }
        }
        return rest.propose();
    }

    @Override
    public void learn(Result result) {
        if (rest != null) {
            rest.learn(result);
        } else if (walk != null) {
            int order = Double.compare(fitness(result), fitness(best));
            walk.learn(order < 0 ? Walk.Verdict.BETTER : order == 0 ? Walk.Verdict.SAME : Walk.Verdict.WORSE);
            if (order < 0) {
                best = result;
                gained = true;
            }
        }
    }

    private boolean nextHole() {
        hole = holes.previousSetBit(hole - 1);
        if (hole < 0 && gained) {
            gained = false;
            hole = holes.length() - 1;
        }
        walk = hole < 0 ? null : walkOf(best.values.get(hole));
        return walk != null;
    }

    private Walk walkOf(Object value) {
        if (value instanceof Boolean) {
            return new Choices((Boolean) value);
        } else if (value instanceof EnumValue) {
            return new Choices((EnumValue) value);
        } else if (value instanceof String) {
            return new TextWalk((String) value, text -> (String) moves.change(text, best.operands, best.values));
        }
        return new Strides(value);
    }

    private double fitness(Result result) {
        if (!result.ending.usable()) {
            return Double.POSITIVE_INFINITY;
        }
        return goals.stream()
                .mapToDouble(goal -> 1 - 1 / (1.0 + result.distances[goal]))
                .sum();
    }
}
