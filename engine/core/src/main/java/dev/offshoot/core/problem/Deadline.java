package dev.offshoot.core.problem;

import java.time.Duration;
import java.util.function.LongSupplier;

/** A moment by which work must end. */
public final class Deadline {
    /** Beyond any run, yet safe to add to and to turn into nanoseconds. */
    private static final Duration FOREVER = Duration.ofDays(36_500);

    private final LongSupplier nanoClock;
    private final long start;
    private final Duration span;

    private Deadline(LongSupplier nanoClock, Duration span) {
        this.nanoClock = nanoClock;
        this.start = nanoClock.getAsLong();
        this.span = span.compareTo(FOREVER) > 0 ? FOREVER : span;
    }

    public static Deadline after(Duration span) {
        return after(span, System::nanoTime);
    }

    public static Deadline after(Duration span, LongSupplier nanoClock) {
        return new Deadline(nanoClock, span);
    }

    public static Deadline never() {
        return new Deadline(() -> 0, FOREVER);
    }

    public boolean isNever() {
        return span.equals(FOREVER);
    }

    public boolean expired() {
        return remaining().isZero();
    }

    /** Never negative. */
    public Duration remaining() {
        Duration left = span.minusNanos(nanoClock.getAsLong() - start);
        return left.isNegative() ? Duration.ZERO : left;
    }

    /** Whichever comes first of this deadline and {@code limit} from now. */
    public Deadline atMost(Duration limit) {
        if (limit.compareTo(remaining()) >= 0) {
            return this;
        }
        return isNever() ? after(limit) : after(limit, nanoClock);
    }

    /** A deadline that leaves {@code reserve} of this one unused. */
    public Deadline keepingBack(Duration reserve) {
        return isNever() ? this : after(remaining().minus(reserve), nanoClock);
    }
}
