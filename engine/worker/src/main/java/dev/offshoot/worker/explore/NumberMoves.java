package dev.offshoot.worker.explore;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Changes a number and keeps its type. */
final class NumberMoves {
    private static final long[] ROUND = {0, 1, -1, 2, 10, 100, -10, 1000};
    private static final double[] SPECIAL = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0};

    /** Twice the step that paid, and then ever finer ones either side: the alternating variable method. */
    private static final double[] STRIDES = {2, 0.5, -0.5, 0.125, -0.125};

    private final Hints hints;
    private final Random random;

    NumberMoves(Hints hints, Random random) {
        this.hints = hints;
        this.random = random;
    }

    Number change(Number value) {
        switch (random.nextInt(12)) {
            case 0:
                return like(value, ROUND[random.nextInt(ROUND.length)]);
            case 1:
                return plus(value, sign());
            case 2:
                return plus(value, sign() * (2L + random.nextInt(15)));
            case 3:
                return isReal(value)
                        ? plus(value, sign() * Math.pow(10, random.nextInt(7) - 3))
                        : plus(value, sign() * (1L << random.nextInt(random.nextInt(bits(value)) + 1)));
            case 4:
                return scaled(value);
            case 5:
                return random.nextBoolean() ? bound(value) : like(value, (long) random.nextInt(3) - 1);
            case 6:
            case 7:
                return closeGap(value);
            default:
                Number hint = hints.any(Number.class);
                return hint == null ? plus(value, sign()) : plus(like(value, hint), nudge());
        }
    }

    static List<Object> continuing(Number before, Number after) {
        double step = after.doubleValue() - before.doubleValue();
        List<Object> values = new ArrayList<>();
        for (double stride : STRIDES) {
            values.add(plus(after, step * stride));
        }
        values.add(plus(after, 1L));
        values.add(plus(after, -1L));
        return values;
    }

    /** If one side of a comparison is this value plus something, that makes the two sides equal. */
    private Number closeGap(Number value) {
        List<Object> sides = hints.comparison();
        if (sides.isEmpty() || !(sides.get(0) instanceof Number && sides.get(1) instanceof Number)) {
            return plus(value, sign());
        }
        Number one = (Number) sides.get(0);
        Number other = (Number) sides.get(1);
        Number closed = isReal(one) || isReal(other)
                ? plus(value, one.doubleValue() - other.doubleValue())
                : plus(value, one.longValue() - other.longValue());
        return plus(closed, nudge());
    }

    private Number scaled(Number value) {
        double factor = new double[] {-1, 2, 0.5, 10, 0.1}[random.nextInt(5)];
        return like(value, value.doubleValue() * factor);
    }

    private Number bound(Number value) {
        if (isReal(value) && random.nextBoolean()) {
            return like(value, SPECIAL[random.nextInt(SPECIAL.length)]);
        } else if (value instanceof Double) {
            return random.nextBoolean() ? Double.MIN_VALUE : sign() * Double.MAX_VALUE;
        } else if (value instanceof Float) {
            return random.nextBoolean() ? Float.MIN_VALUE : sign() * Float.MAX_VALUE;
        }
        long least = -1L << (bits(value) - 1);
        return like(value, random.nextBoolean() ? least : ~least);
    }

    private long sign() {
        return random.nextBoolean() ? 1 : -1;
    }

    private long nudge() {
        return random.nextBoolean() ? 0 : sign();
    }

    static Number plus(Number value, Number step) {
        if (!isReal(value)) {
            return like(value, value.longValue() + step.longValue());
        }
        if (!Double.isFinite(value.doubleValue()) || !Double.isFinite(step.doubleValue())) {
            return value;
        }
        // In decimal, so that 0.1 and 0.2 make 0.3 in the test that a person will read.
        return like(value, new BigDecimal(value.toString()).add(new BigDecimal(step.toString())));
    }

    private static Number like(Number model, Number value) {
        if (model instanceof Byte) {
            return value.byteValue();
        } else if (model instanceof Short) {
            return value.shortValue();
        } else if (model instanceof Integer) {
            return value.intValue();
        } else if (model instanceof Long) {
            return value.longValue();
        } else if (model instanceof Float) {
            return value.floatValue();
        }
        return value.doubleValue();
    }

    private static boolean isReal(Number value) {
        return value instanceof Double || value instanceof Float;
    }

    private static int bits(Number value) {
        return value instanceof Byte ? 8 : value instanceof Short ? 16 : value instanceof Integer ? 32 : 64;
    }
}
