package dev.offshoot.worker.trace.term;

/**
 * Floats and doubles as terms. Such a term holds the number's bits, and every NaN has the bits of {@code Double.NaN} or
 * {@code Float.NaN}. Signs and order are worked out on the bits, which costs a solver far less than arithmetic does.
 */
public final class Floats {
    private Floats() {}

    /** The bits of a double or, unless {@code wide}, of the nearest float. */
    public static long bitsOf(double value, boolean wide) {
        return wide ? Double.doubleToLongBits(value) : Float.floatToIntBits((float) value);
    }

    public static double valueOf(long bits, boolean wide) {
        return wide ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }

    public static Term constant(double value, boolean wide) {
        return Term.constant(bitsOf(value, wide), wide);
    }

    private static double valueOf(Term x) {
        return valueOf(x.value, x.wide);
    }

    /** A double is so much more precise than a float that rounding to both in turn equals rounding once. */
    private static Term rounded(Op operation, double result, Term x, Term y) {
        return Term.make(operation, x.wide, bitsOf(result, x.wide), x, y, null, null);
    }

    private static Term rounded(Op operation, double result, boolean wide, Term x) {
        return Term.make(operation, wide, bitsOf(result, wide), x, null, null, null);
    }

    public static Term add(Term x, Term y) {
        return rounded(Op.FLOAT_ADD, valueOf(x) + valueOf(y), x, y);
    }

    public static Term subtract(Term x, Term y) {
        return rounded(Op.FLOAT_SUBTRACT, valueOf(x) - valueOf(y), x, y);
    }

    public static Term multiply(Term x, Term y) {
        return rounded(Op.FLOAT_MULTIPLY, valueOf(x) * valueOf(y), x, y);
    }

    public static Term divide(Term x, Term y) {
        return rounded(Op.FLOAT_DIVIDE, valueOf(x) / valueOf(y), x, y);
    }

    public static Term squareRoot(Term x) {
        return rounded(Op.SQUARE_ROOT, Math.sqrt(valueOf(x)), x.wide, x);
    }

    public static Term floor(Term x) {
        return rounded(Op.FLOOR, Math.floor(valueOf(x)), x.wide, x);
    }

    public static Term ceiling(Term x) {
        return negated(floor(negated(x)));
    }

    public static Term nearestWhole(Term x) {
        return rounded(Op.NEAREST_WHOLE, Math.rint(valueOf(x)), x.wide, x);
    }

    /** A float as a double, or the other way round. */
    public static Term resized(Term x, boolean wide) {
        return x.wide == wide ? x : rounded(Op.FLOAT_TO_FLOAT, valueOf(x), wide, x);
    }

    public static Term fromInteger(Term integer, boolean wide) {
        // Here rounding twice would differ: a long has more digits than a double.
        double result = wide ? (double) integer.value : (double) (float) integer.value;
        return rounded(Op.INTEGER_TO_FLOAT, result, wide, integer);
    }

    /** As Java casts: toward zero, no further than the type's bounds, and NaN to 0. */
    public static Term toInteger(Term x, boolean wide) {
        long least = signBit(wide);
        long result = wide ? (long) valueOf(x) : (int) valueOf(x);
        Term truncated = Term.make(Op.FLOAT_TO_INTEGER, wide, result, x, null, null, null);
        Term fits = magnitude(x).lessThan(constant(-(double) least, x.wide));
        Term bound = isNegative(x).choose(Term.constant(least, wide), Term.constant(~least, wide));
        return fits.choose(truncated, isNaN(x).choose(Term.constant(0, wide), bound));
    }

    /** The number with these bits, which may be those of any NaN. */
    public static Term fromBits(Term bits) {
        return isNaN(bits).choose(constant(Double.NaN, bits.wide), bits);
    }

    public static Term negated(Term x) {
        return isNaN(x).choose(x, x.apply(Op.XOR, signBit(x.wide)));
    }

    public static Term magnitude(Term x) {
        return x.apply(Op.AND, ~signBit(x.wide));
    }

    /** True of -0.0 too. */
    public static Term isNegative(Term x) {
        return x.apply(Op.LESS, 0);
    }

    public static Term isNaN(Term x) {
        return infinity(x).lessThan(magnitude(x));
    }

    public static Term isInfinite(Term x) {
        return magnitude(x).is(infinity(x));
    }

    public static Term isFinite(Term x) {
        return magnitude(x).lessThan(infinity(x));
    }

    /** As the JVM compares: -1, 0 or 1, with both zeros equal, and {@code unordered} if either is NaN. */
    public static Term compare(Term x, Term y, int unordered) {
        return isNaN(x).or(isNaN(y)).choose(Term.of(unordered), signed(x).signumAgainst(signed(y)));
    }

    /** An integer that sorts as {@link Double#compare} does: -0.0 before 0.0, and NaN last. */
    public static Term rank(Term x) {
        return isNegative(x).choose(x.apply(Op.XOR, ~signBit(x.wide)), x);
    }

    private static Term signed(Term x) {
        return isNegative(x).choose(magnitude(x).negated(), x);
    }

    private static Term infinity(Term like) {
        return constant(Double.POSITIVE_INFINITY, like.wide);
    }

    private static long signBit(boolean wide) {
        return wide ? Long.MIN_VALUE : Integer.MIN_VALUE;
    }
}
