package dev.offshoot.core.symbolic;

import dev.offshoot.worker.trace.term.Floats;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Chooses a float that is easy to read: near the old value, and with few decimals. Floats come and go as their bits. */
final class PlainFloat {
    /** From here on Java prints an exponent, and few digits matter more than a whole number. */
    private static final double LARGE = 1e7;

    private static final int FEW_DECIMALS = 9;
    private static final int DIGITS_OF_A_DOUBLE = 17;

    private final Variable variable;
    private final boolean wide;
    private final double old;

    PlainFloat(Variable variable) {
        this.variable = variable;
        this.wide = variable.bits() == Long.SIZE;
        this.old = Double.isFinite(valueOf(variable.old())) ? valueOf(variable.old()) : 0;
    }

    /** Round numbers of all sizes, the nearest to the old value first. */
    LongStream landmarks() {
        DoubleStream sizes = DoubleStream.concat(
                DoubleStream.of(0.5, 2, 5, 1e12, 1e18, 1e30),
                IntStream.rangeClosed(-3, 9).mapToDouble(power -> Math.pow(10, power)));
        return nearestFirst(
                DoubleStream.concat(DoubleStream.of(0), sizes.flatMap(size -> DoubleStream.of(size, -size))));
    }

    /** A value that works, given one that does. */
    long insteadOf(long found, LongPredicate works) {
        if (works.test(bitsOf(old))) {
            return bitsOf(old);
        }
        long start = landmarks()
                .filter(value -> Double.compare(distanceTo(valueOf(value)), distanceTo(valueOf(found))) <= 0)
                .filter(works)
                .findFirst()
                .orElse(found);
        if (Double.isNaN(valueOf(start))) {
            return start;
        }
        double edge = valueOf(Bisection.edge(variable, bitsOf(old), start, works));
        return Double.isInfinite(edge)
                ? start
                : roundings(edge).filter(works).findFirst().orElse(start);
    }

    /** The numbers on either side of an edge, with ever more digits. */
    private LongStream roundings(double edge) {
        BigDecimal exact = new BigDecimal(edge);
        int firstDigit = exact.scale() - exact.precision() + 1;
        // Right beside zero the edge's own digits are no guide, so a few decimals come first in any case.
        IntStream few = Math.abs(edge) < LARGE ? IntStream.rangeClosed(0, FEW_DECIMALS) : IntStream.empty();
        return IntStream.concat(few, IntStream.range(firstDigit, firstDigit + DIGITS_OF_A_DOUBLE))
                .boxed()
                .flatMapToLong(scale -> nearestFirst(Stream.of(RoundingMode.FLOOR, RoundingMode.CEILING)
                        .mapToDouble(mode -> exact.setScale(scale, mode).doubleValue())))
                .filter(value -> Double.isFinite(valueOf(value)))
                .distinct();
    }

    private LongStream nearestFirst(DoubleStream values) {
        return values.boxed()
                .sorted(Comparator.comparingDouble(this::distanceTo))
                .mapToLong(this::bitsOf);
    }

    private double distanceTo(double value) {
        return Math.abs(value - old);
    }

    private long bitsOf(double value) {
        return Floats.bitsOf(value, wide);
    }

    private double valueOf(long bits) {
        return Floats.valueOf(bits, wide);
    }
}
