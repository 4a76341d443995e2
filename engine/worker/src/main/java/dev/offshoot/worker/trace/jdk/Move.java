package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Cursor;

/** A model of a method whose receiver has a known place in a string. */
interface Move {
    /** False loses the place for good. */
    boolean apply(Call call, Cursor cursor);

    static Model following(Move move) {
        return call -> {
            Cursor cursor = call.run.heap.cursor(call.receiver());
            if (cursor != null && move.apply(call, cursor)) {
                return true;
            }
            call.run.heap.dropCursor(call.receiver());
            return false;
        };
    }
}
