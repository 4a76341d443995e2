package dev.offshoot.core.execution;

import static dev.offshoot.worker.wire.BadMessageException.require;

import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.wire.BadMessageException;
import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Ending;
import dev.offshoot.worker.wire.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads outcomes as the worker writes them, and stands in for those that it never wrote. */
final class Outcomes {
    /** No exception has more superclasses. */
    private static final int MOST_TYPES = 100;

    private Outcomes() {}

    /** Of a run of this template, with its values or others. Every index in what it returns can be followed. */
    static Outcome read(Decoder in, Candidate start, int goalCount) {
        var outcome = new Outcome(
                Status.valueOf(in.constant(Ending.class).name()),
                valuesLike(start.values(), in),
                distances(in, goalCount),
                goals(in, goalCount),
                in.integers(),
                in.integer(),
                thrown(in),
                observed(in, 0),
                in.wide(),
                in.bytes(),
                in.flag());
        IntPredicate isStatement = statement -> statement >= -1 && statement < start.statements();
        require(
                outcome.coveredAt().length == goalCount
                        && Arrays.stream(outcome.coveredAt()).allMatch(isStatement)
                        && isStatement.test(outcome.lastStatement()),
                "statement");
        require(outcome.status() != Status.THREW || outcome.thrown() != null, "ending");
        return outcome;
    }

    static float[] distances(Decoder in, int goalCount) {
        float[] distances = in.floats();
        require(distances.length == goalCount, "count of distances");
        for (float distance : distances) {
            require(distance >= 0, "distance");
        }
        return distances;
    }

    static BitSet goals(Decoder in, int goalCount) {
        BitSet goals = in.bits();
        require(goals.length() <= goalCount, "goal");
        return goals;
    }

    static Outcome empty(Status status, List<Object> values, int goalCount) {
        int[] nowhere = new int[goalCount];
        Arrays.fill(nowhere, -1);
        return new Outcome(
                status, values, unreached(goalCount), new BitSet(), nowhere, -1, null, null, 0, new byte[0], false);
    }

    static float[] unreached(int goalCount) {
        float[] distances = new float[goalCount];
        Arrays.fill(distances, Float.POSITIVE_INFINITY);
        return distances;
    }

    private static List<Object> valuesLike(List<Object> holes, Decoder in) {
        List<Object> values = in.list(holes.size(), in::value);
        require(values.size() == holes.size(), "count of values");
        for (int hole = 0; hole < values.size(); hole++) {
            require(haveOneType(holes.get(hole), values.get(hole)), "value");
        }
        return values;
    }

    private static boolean haveOneType(Object one, Object other) {
        if (one instanceof EnumValue constant && other instanceof EnumValue another) {
            return constant.count() == another.count();
        }
        return one.getClass() == other.getClass();
    }

    private static @Nullable Thrown thrown(Decoder in) {
        if (!in.flag()) {
            return null;
        }
        List<String> types = in.list(MOST_TYPES, in::text);
        require(types.contains(Throwable.class.getName()), "exception");
        return new Thrown(types, in.optionalText(), in.optionalText(), in.optionalText(), in.integer(), in.flag());
    }

    private static @Nullable Observed observed(Decoder in, int depth) {
        return switch (in.constant(Shape.class)) {
            case NOT_OBSERVED -> null;
            case NULL -> new Observed.Null();
            case SCALAR -> scalar(in.value());
            case CONSTANT -> new Observed.Constant(in.text(), in.text());
            case SEQUENCE -> sequence(in, depth);
            case OTHER -> new Observed.Other(in.text());
        };
    }

    private static Observed scalar(Object value) {
        require(!(value instanceof EnumValue), "scalar");
        return new Observed.Scalar(value);
    }

    private static Observed sequence(Decoder in, int depth) {
        require(depth < Shape.MAX_DEPTH, "depth");
        return new Observed.Sequence(
                in.text(),
                in.flag(),
                in.flag(),
                in.integer(),
                in.list(Shape.MAX_ELEMENTS, () -> element(in, depth + 1)));
    }

    private static Observed element(Decoder in, int depth) {
        Observed element = observed(in, depth);
        if (element == null) {
            throw new BadMessageException("An element of a sequence was not observed");
        }
        return element;
    }
}
