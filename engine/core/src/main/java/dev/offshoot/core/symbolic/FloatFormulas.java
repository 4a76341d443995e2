package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import dev.offshoot.worker.trace.term.Floats;
import java.util.List;

/** Formulas in Z3's theory of floats. Each takes and gives bit-vectors, so that every variable is one too. */
final class FloatFormulas {
    /** An operation of the bindings that takes a rounding mode and two floats. */
    interface Rounded {
        long apply(long context, long rounding, long left, long right);
    }

    private final Z3 z3;
    private final long context;

    FloatFormulas(Z3 z3) {
        this.z3 = z3;
        this.context = z3.context;
    }

    long apply(Rounded operation, long left, long right) {
        return bitsOf(operation.apply(context, toNearest(), floatOf(left), floatOf(right)));
    }

    long squareRoot(long bits) {
        return bitsOf(Native.mkFpaSqrt(context, toNearest(), floatOf(bits)));
    }

    long floor(long bits) {
        return bitsOf(Native.mkFpaRoundToIntegral(context, Native.mkFpaRtn(context), floatOf(bits)));
    }

    long nearestWhole(long bits) {
        return bitsOf(Native.mkFpaRoundToIntegral(context, toNearest(), floatOf(bits)));
    }

    long resized(long bits, int width) {
        return bitsOf(Native.mkFpaToFpFloat(context, toNearest(), floatOf(bits), sort(width)));
    }

    long fromInteger(long integer, int width) {
        return bitsOf(Native.mkFpaToFpSigned(context, toNearest(), integer, sort(width)));
    }

    /** Unspecified for a number that does not fit. */
    long truncated(long bits, int width) {
        return Native.mkFpaToSbv(context, Native.mkFpaRtz(context), floatOf(bits), width);
    }

    /** That some bits are no NaN, or else the one NaN that a literal can name. */
    long isCanonical(long bits) {
        long isNumber = z3.apply(Native::mkBvule, magnitudeOf(bits), constantLike(bits, Double.POSITIVE_INFINITY));
        return z3.or(List.of(isNumber, z3.equal(bits, constantLike(bits, Double.NaN))));
    }

    long isFinite(long bits) {
        return z3.apply(Native::mkBvult, magnitudeOf(bits), constantLike(bits, Double.POSITIVE_INFINITY));
    }

    private long magnitudeOf(long bits) {
        return z3.apply(Native::mkBvand, bits, Native.mkBvnot(context, constantLike(bits, -0.0)));
    }

    private long floatOf(long bits) {
        return Native.mkFpaToFpBv(context, bits, sort(widthOf(bits)));
    }

    /** The theory has one NaN, and leaves its bits open. */
    private long bitsOf(long number) {
        long bits = Native.mkFpaToIeeeBv(context, number);
        return z3.choose(Native.mkFpaIsNan(context, number), constantLike(bits, Double.NaN), bits);
    }

    private long constantLike(long bits, double value) {
        int width = widthOf(bits);
        return z3.number(Floats.bitsOf(value, width == Long.SIZE), width);
    }

    private int widthOf(long bits) {
        return Native.getBvSortSize(context, Native.getSort(context, bits));
    }

    private long sort(int width) {
        return width == Long.SIZE ? Native.mkFpaSortDouble(context) : Native.mkFpaSortSingle(context);
    }

    private long toNearest() {
        return Native.mkFpaRne(context);
    }
}
