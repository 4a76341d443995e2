package dev.offshoot.worker.probe;

import org.jspecify.annotations.Nullable;

/**
 * The calls that the overlay adds to product code. None calls project code or throws, even with a number that the
 * loaded table does not know.
 */
public final class Hooks {
    private Hooks() {}

    public static void enter(int method) {
        boolean[] entered = Probes.recording.entered;
        if (method < entered.length) {
            entered[method] = true;
        }
    }

    public static void probe(int probe) {
        Probes.recording.fire(probe);
    }

    /** Before a jump that compares two ints, or one with zero. */
    public static void jump(int left, int right, int decision) {
        Recording recording = Probes.recording;
        if (decision < recording.gauges.length) {
            recording.gauges[decision].jump(left, right, recording);
        }
    }

    /** Before a jump that compares two references, or one with null. */
    @SuppressWarnings("ReferenceEquality")
    public static void jump(@Nullable Object left, @Nullable Object right, int decision) {
        jump(left == right ? 0 : 1, 0, decision);
    }

    /** Before a switch. */
    public static void select(int key, int decision) {
        Recording recording = Probes.recording;
        if (decision < recording.gauges.length) {
            recording.gauges[decision].select(key, recording);
        }
    }

    /** Before the call on two objects whose result the decision tests. */
    public static void objects(@Nullable Object subject, @Nullable Object argument, int decision) {
        Gauge[] gauges = Probes.recording.gauges;
        if (decision < gauges.length) {
            gauges[decision].offer(subject, argument);
        }
    }

    /** In place of {@code Integer.compare}. */
    public static int compare(int left, int right, int decision) {
        offer(left, right, decision);
        return Integer.compare(left, right);
    }

    /** In place of {@code Double.compare}. */
    public static int compare(double left, double right, int decision) {
        offer(Double.doubleToRawLongBits(left), Double.doubleToRawLongBits(right), decision);
        return Double.compare(left, right);
    }

    /** In place of {@code Long.compare}. */
    public static int compare(long left, long right, int decision) {
        offer(left, right, decision);
        return Long.compare(left, right);
    }

    /** In place of the instruction, as are the four below. */
    public static int lcmp(long left, long right, int decision) {
        offer(left, right, decision);
        noteDifference((double) left - (double) right);
        return Long.compare(left, right);
    }

    public static int fcmpl(float left, float right, int decision) {
        return dcmpl(left, right, decision);
    }

    public static int fcmpg(float left, float right, int decision) {
        return dcmpg(left, right, decision);
    }

    public static int dcmpl(double left, double right, int decision) {
        offer(Double.doubleToRawLongBits(left), Double.doubleToRawLongBits(right), decision);
        noteDifference(left - right);
        return left > right ? 1 : left == right ? 0 : -1;
    }

    public static int dcmpg(double left, double right, int decision) {
        offer(Double.doubleToRawLongBits(left), Double.doubleToRawLongBits(right), decision);
        noteDifference(left - right);
        return left < right ? -1 : left == right ? 0 : 1;
    }

    private static void noteDifference(double difference) {
        Probes.recording.lastDifference =
                Math.abs(difference) < Double.MAX_VALUE ? Math.abs(difference) : Double.MAX_VALUE;
    }

    private static void offer(long left, long right, int decision) {
        Gauge[] gauges = Probes.recording.gauges;
        if (decision < gauges.length) {
            gauges[decision].offer(left, right);
        }
    }
}
