package dev.offshoot.worker.explore;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The alternating variable method: a step of one either way, and after a step that pays, one twice as long. A float goes
 * on with each further decimal place.
 */
final class Strides implements Walk {
    private static final int FLOAT_PLACES = 7;
    private static final int DOUBLE_PLACES = 15;

    /** It stops after this many decimal places in a row that change nothing. */
    private static final int IDLE_PLACES = 2;

    private static final int LARGER = 1_000;
    private static final long LARGEST_FIRST_STEP = 1_000_000_000;

    private final int places;
    private Object best;
    private Object tried;
    private int place;
    private int idlePlaces;
    private boolean felt;
    private long step = 1;
    private long stride = 1;
    private int failedDirections;

    /** @param start a number or a character */
    Strides(Object start) {
        best = start;
        tried = start;
        places = start instanceof Double ? DOUBLE_PLACES : start instanceof Float ? FLOAT_PLACES : 0;
    }

    @Override
    public @Nullable Object next() {
        if (place > places || idlePlaces >= IDLE_PLACES) {
            return null;
        }
        tried = best instanceof Character
                ? (Object) (char) ((Character) best + stride)
                : NumberMoves.plus((Number) best, BigDecimal.valueOf(stride, place));
        return tried;
    }

    @Override
    public void learn(Verdict verdict) {
        felt |= verdict != Verdict.SAME;
        if (verdict == Verdict.BETTER) {
            best = tried;
            failedDirections = 0;
            stride = Math.abs(stride) > Long.MAX_VALUE / 2 ? stride : stride * 2;
        } else if (Math.abs(stride) > step) {
            step = 1;
            stride = Long.signum(stride);
            felt = false;
        } else if (++failedDirections < 2) {
            stride = -stride;
        } else {
            changeStep();
        }
    }

    /** Far from the goal a small step is lost in rounding, so one that is not felt is tried larger first. */
    private void changeStep() {
        if (!felt && place == 0 && step < LARGEST_FIRST_STEP && !(best instanceof Character)) {
            step *= LARGER;
        } else {
            step = 1;
            place++;
            idlePlaces = felt ? 0 : idlePlaces + 1;
        }
        stride = step;
        felt = false;
        failedDirections = 0;
    }
}
