package dev.offshoot.core.execution;

import dev.offshoot.worker.wire.Decoder;
import dev.offshoot.worker.wire.Ending;
import dev.offshoot.worker.wire.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads outcomes as the worker writes them, and stands in for those that it never wrote. */
final class Outcomes {
    private Outcomes() {}

    static Outcome read(Decoder in) {
        return new Outcome(
                Status.valueOf(in.constant(Ending.class).name()),
                in.values(),
                in.floats(),
                in.bits(),
                in.integers(),
                in.integer(),
                thrown(in),
                observed(in),
                in.wide(),
                in.bytes(),
                in.flag());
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

    private static @Nullable Thrown thrown(Decoder in) {
        return in.flag()
                ? new Thrown(
                        in.texts(), in.optionalText(), in.optionalText(), in.optionalText(), in.integer(), in.flag())
                : null;
    }

    private static @Nullable Observed observed(Decoder in) {
        return switch (in.constant(Shape.class)) {
            case NOT_OBSERVED -> null;
            case NULL -> new Observed.Null();
            case SCALAR -> new Observed.Scalar(in.value());
            case CONSTANT -> new Observed.Constant(in.text(), in.text());
            case SEQUENCE ->
                new Observed.Sequence(
                        in.text(),
                        in.flag(),
                        in.flag(),
                        in.integer(),
                        in.list(() -> Objects.requireNonNull(observed(in))));
            case OTHER -> new Observed.Other(in.text());
        };
    }
}
