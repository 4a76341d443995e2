package dev.offshoot.worker.run;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** What one run has covered, and in which statement. */
final class Coverage {
    private final Sensors sensors;
    private final BitSet seen = new BitSet();
    private final Map<Integer, Integer> statementByGoal = new HashMap<>();

    /** Goals that only the worker's own look at a result covered, with the distances that they had before it. */
    private final Map<Integer, Float> unearned = new HashMap<>();

    private int count;

    Coverage(Sensors sensors) {
        this.sensors = sensors;
    }

    /** Credits a statement, or -1 for the lifecycle, with what has been covered since the last call. */
    synchronized BitSet credit(int statement) {
        if (sensors.coveredCount() == count) {
            return new BitSet(0);
        }
        count = sensors.coveredCount();
        BitSet fresh = sensors.covered();
        fresh.andNot(seen);
        seen.or(fresh);
        fresh.stream().forEach(goal -> statementByGoal.put(goal, statement));
        return fresh;
    }

    /** Runs project code that the emitted test will not run, such as an iterator, and gives no credit for it. */
    void withoutCredit(int statement, Runnable look) {
        credit(statement);
        float[] before = sensors.distances();
        try {
            look.run();
        } finally {
            disown(credit(-1), before);
        }
    }

    private synchronized void disown(BitSet goals, float[] distances) {
        goals.stream().forEach(goal -> unearned.put(goal, distances[goal]));
    }

    synchronized float[] distances() {
        float[] distances = sensors.distances();
        unearned.forEach((goal, distance) -> distances[goal] = distance);
        return distances;
    }

    synchronized BitSet covered() {
        BitSet covered = sensors.covered();
        unearned.keySet().forEach(covered::clear);
        return covered;
    }

    synchronized int[] statements(int goalCount) {
        int[] statements = new int[goalCount];
        Arrays.fill(statements, -1);
        statementByGoal.forEach((goal, statement) -> statements[goal] = statement);
        return statements;
    }
}
