package dev.offshoot.worker.probe;

import dev.offshoot.worker.probe.Decision.Test;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls that stand where the overlay has mutants. Each does what the original instruction did, unless its mutant is
 * switched on. Each also covers the mutant's goal when the mutant would have done otherwise: only such a run can kill it.
 */
public final class Mutants {
    /** In place of a goal's index. */
    public static final int NONE = -1;

    /** What a method that returns an object returns instead. */
    public enum Result {
        NULL(null),
        TRUE(true),
        FALSE(false),
        STRING(""),
        CHARACTER((char) 0),
        SHORT((short) 0),
        INTEGER(0),
        LONG(0L),
        FLOAT(0f),
        DOUBLE(0d),
        OPTIONAL(Optional.empty()),
        LIST(Collections.emptyList()),
        SET(Collections.emptySet()),
        MAP(Collections.emptyMap()),
        STREAM(null);

        @SuppressWarnings("ImmutableEnumChecker") // None of the values above can change.
        private final @Nullable Object value;

        Result(@Nullable Object value) {
            this.value = value;
        }
    }

    private static final Test[] TESTS = Test.values();
    private static final Result[] RESULTS = Result.values();
    private static final Operation[] OPERATIONS = Operation.values();

    private static final List<Class<?>> PLAIN_CONTAINERS = Arrays.asList(
            ArrayList.class,
            LinkedList.class,
            HashSet.class,
            LinkedHashSet.class,
            HashMap.class,
            LinkedHashMap.class,
            Collections.emptyList().getClass(),
            Collections.emptySet().getClass(),
            Collections.emptyMap().getClass());

    private static int switchedOn = NONE;

    private Mutants() {}

    /** Until the next call, the product has this mutant; or {@link #NONE}. */
    public static void switchOn(int goal) {
        switchedOn = goal;
    }

    /** Whether a jump on two ints is taken. A wide one tests the result of a comparison of longs or reals. */
    public static boolean jumps(int left, int right, int test, int negated, int boundary, boolean wide) {
        boolean jumps = Gauge.holds(TESTS[test], left, right);
        if (boundary != NONE && left != right) {
            Recording recording = Probes.recording;
            recording.nearMutant(
                    boundary,
                    wide ? Math.max(Double.MIN_NORMAL, recording.lastDifference) : Math.abs((double) left - right));
        }
        return jumps ^ acts(negated, true) ^ (left == right && acts(boundary, true));
    }

    @SuppressWarnings("ReferenceEquality")
    public static boolean jumps(@Nullable Object left, @Nullable Object right, int test, int negated) {
        return jumps(left == right ? 0 : 1, 0, test, negated, NONE, false);
    }

    public static int math(int left, int right, int operation, int goal) {
        Operation original = OPERATIONS[operation];
        if (isIdle(goal)) {
            return original.on(left, right);
        }
        Operation other = original.mutated();
        boolean differs = (right == 0 && (original.divides() || other.divides()))
                || other.on(left, right) != original.on(left, right);
        return (acts(goal, differs) ? other : original).on(left, right);
    }

    public static long math(long left, long right, int operation, int goal) {
        Operation original = OPERATIONS[operation];
        if (isIdle(goal)) {
            return original.on(left, right);
        }
        Operation other = original.mutated();
        boolean differs = (right == 0 && (original.divides() || other.divides()))
                || other.on(left, right) != original.on(left, right);
        return (acts(goal, differs) ? other : original).on(left, right);
    }

    /** A shift of a long. */
    public static long math(long left, int right, int operation, int goal) {
        return math(left, (long) right, operation, goal);
    }

    public static double math(double left, double right, int operation, int goal) {
        double result = OPERATIONS[operation].on(left, right);
        return either(result, OPERATIONS[operation].mutated().on(left, right), goal);
    }

    /** A double is so much wider that rounding twice gives what rounding once does. */
    public static float math(float left, float right, int operation, int goal) {
        return (float) math((double) left, (double) right, operation, goal);
    }

    /** The value of the original, or that of the mutant. */
    public static int either(int original, int mutated, int goal) {
        return acts(goal, original != mutated) ? mutated : original;
    }

    public static long either(long original, long mutated, int goal) {
        return acts(goal, original != mutated) ? mutated : original;
    }

    public static float either(float original, float mutated, int goal) {
        return acts(goal, Float.compare(original, mutated) != 0) ? mutated : original;
    }

    public static double either(double original, double mutated, int goal) {
        return acts(goal, Double.compare(original, mutated) != 0) ? mutated : original;
    }

    public static @Nullable Object returns(@Nullable Object original, int result, int goal) {
        Result kind = RESULTS[result];
        if (!acts(goal, differs(original, kind))) {
            return original;
        }
        return kind == Result.STREAM ? Stream.empty() : kind.value;
    }

    /** Whether a call of a void method is left out. */
    public static boolean skips(int goal) {
        return acts(goal, true);
    }

    /** Asks no object that might run the project's code, as a view of one of its collections would. */
    private static boolean differs(@Nullable Object original, Result kind) {
        if (kind.value == null) {
            return kind == Result.STREAM || original != null;
        }
        if (kind.value instanceof Collection || kind.value instanceof Map) {
            boolean plain = original != null && PLAIN_CONTAINERS.contains(original.getClass());
            return original == null
                    || !plain
                    || !(original instanceof Map
                            ? ((Map<?, ?>) original).isEmpty()
                            : ((Collection<?>) original).isEmpty());
        }
        return !kind.value.equals(original);
    }

    /** Arithmetic is mostly in hot loops, where a mutant that is off and covered has nothing more to learn. */
    private static boolean isIdle(int goal) {
        return goal == NONE || (goal != switchedOn && Probes.recording.coversMutant(goal));
    }

    private static boolean acts(int goal, boolean differs) {
        if (goal == NONE) {
            return false;
        }
        Probes.recording.nearMutant(goal, differs ? 0 : 1);
        return differs && goal == switchedOn;
    }
}
