package dev.offshoot.worker.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the hooks have seen since the last reset. A race between threads can lose a distance, but never a goal. */
final class Recording {
    private static final double NOT_RUN = Double.POSITIVE_INFINITY;
    /** A step was taken, yet the run got no further. */
    private static final float TAKEN = 1e-4f;

    private static final int A_LEVEL_IN_A_CALLEE = 8;
    private static final int MAX_OPERANDS = 256;

    final boolean[] entered;
    final Gauge[] gauges;

    /** How far apart the longs or reals were that were last compared. */
    double lastDifference;

    private final double[] gapByMutant;
    private final GoalTable table;
    private final boolean[] fired;
    private final double[] gapByEdge;
    private final BitSet covered = new BitSet();
    private volatile int coveredCount;

    Recording(GoalTable table) {
        this.table = table;
        entered = new boolean[table.methodCount];
        fired = new boolean[table.goalsByProbe.length];
        gapByEdge = new double[table.stepCount - table.methodCount];
        Arrays.fill(gapByEdge, NOT_RUN);
        gapByMutant = new double[table.levelsByGoal.length];
        Arrays.fill(gapByMutant, NOT_RUN);
        gauges = new Gauge[table.decisions.size()];
        for (int i = 0; i < gauges.length; i++) {
            gauges[i] = new Gauge(table.decisions.get(i));
        }
    }

    int goalCount() {
        return table.levelsByGoal.length;
    }

    synchronized void reset() {
        Arrays.fill(entered, false);
        Arrays.fill(fired, false);
        Arrays.fill(gapByEdge, NOT_RUN);
        Arrays.fill(gapByMutant, NOT_RUN);
        covered.clear();
        coveredCount = 0;
        for (Gauge gauge : gauges) {
            gauge.reset();
        }
    }

    void fire(int probe) {
        if (probe >= 0 && probe < fired.length && !fired[probe]) {
            cover(probe);
        }
    }

    private synchronized void cover(int probe) {
        for (int goal : table.goalsByProbe[probe]) {
            covered.set(goal);
        }
        coveredCount = covered.cardinality();
        fired[probe] = true;
    }

    /** Notes how far a mutant was from doing otherwise than the original. At zero it did, which covers its goal. */
    void nearMutant(int goal, double gap) {
        if (goal < gapByMutant.length && gap < gapByMutant[goal]) {
            gapByMutant[goal] = gap;
            if (gap == 0) {
                coverMutant(goal);
            }
        }
    }

    boolean coversMutant(int goal) {
        return goal < gapByMutant.length && gapByMutant[goal] == 0;
    }

    private synchronized void coverMutant(int goal) {
        covered.set(goal);
        coveredCount = covered.cardinality();
    }

    /** Whether an edge is measured at all, and has not been taken yet. */
    boolean isOpen(int step) {
        return step != Decision.NONE && gapByEdge[step - table.methodCount] > 0;
    }

    /** Notes how far an edge was from being taken, and tells whether that is the nearest so far. */
    boolean approach(int step, double gap) {
        if (step == Decision.NONE || gap >= gapByEdge[step - table.methodCount]) {
            return false;
        }
        gapByEdge[step - table.methodCount] = gap;
        return true;
    }

    synchronized BitSet covered() {
        return (BitSet) covered.clone();
    }

    int coveredCount() {
        return coveredCount;
    }

    synchronized float[] distances() {
        float[] byLevel = new float[table.stepsByLevel.length];
        float[] byGoal = new float[goalCount()];
        for (int goal = covered.nextClearBit(0); goal < byGoal.length; goal = covered.nextClearBit(goal + 1)) {
            byGoal[goal] = gapByMutant[goal] == NOT_RUN
                    ? distanceAlong(table.levelsByGoal[goal], byLevel, 0)
                    : normalise(gapByMutant[goal]);
        }
        return byGoal;
    }

    /** Levels are shared between goals, so each is measured once: zero in {@code byLevel} means not yet. */
    private float distanceAlong(int[] approach, float[] byLevel, int flags) {
        for (int depth = 0; depth < approach.length; depth++) {
            int level = approach[depth];
            float distance = byLevel[level] != 0
                    ? byLevel[level]
                    : normalise(smallestGap(table.stepsByLevel[level], byLevel, flags));
            // Inside a call it is measured less deeply, so that is not kept.
            if (flags == 0) {
                byLevel[level] = distance;
            }
            if (distance < 1) {
                return depth + distance;
            }
        }
        return Float.POSITIVE_INFINITY;
    }

    private double smallestGap(int[] steps, float[] byLevel, int flags) {
        double smallest = NOT_RUN;
        for (int step : steps) {
            if (step >= entered.length) {
                double gap = gapOf(step - entered.length, byLevel, flags);
                if (gap < smallest) {
                    smallest = gap;
                }
            } else if (entered[step]) {
                return 0;
            }
        }
        return smallest;
    }

    /** An edge that a boolean call decides is as far off as that call was from the other answer. */
    private double gapOf(int edge, float[] byLevel, int flags) {
        double gap = gapByEdge[edge];
        int[] inCallee = table.levelsByEdge[edge];
        return gap == 0 || gap == NOT_RUN || inCallee.length == 0 || flags == GoalTable.DEEPEST_FLAG
                ? gap
                : 1 + A_LEVEL_IN_A_CALLEE * Math.min(inCallee.length, distanceAlong(inCallee, byLevel, flags + 1));
    }

    /** On a log scale, because {@code gap / (gap + 1)} in a float cannot tell 5,000 from 5,001. */
    private static float normalise(double gap) {
        if (gap == NOT_RUN) {
            return Float.POSITIVE_INFINITY;
        }
        if (gap == 0) {
            return TAKEN;
        }
        double log = Math.log1p(gap);
        return (float) (2 * TAKEN + log / (log + 16));
    }

    List<Object> operands() {
        Set<Object> sample = new LinkedHashSet<>();
        for (int i = 0; i < gauges.length && sample.size() < MAX_OPERANDS; i++) {
            gauges[i].addOperandsTo(sample);
        }
        List<Object> operands = new ArrayList<>(sample);
        return operands.size() > MAX_OPERANDS ? new ArrayList<>(operands.subList(0, MAX_OPERANDS)) : operands;
    }
}
