package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.InputId;
import dev.offshoot.worker.trace.term.Term;

/** Where terms come from: a template reads a hole. */
final class HoleModel {
    static final String OWNER = "dev/offshoot/worker/Holes";

    private HoleModel() {}

    static void apply(Call call) {
        if (!call.run.open || call.kind(0) != 'I' || call.number(0).value >= InputId.HOLE_LIMIT) {
            return;
        }
        int hole = (int) call.number(0).value;
        Object object = call.returnedObject();
        char kind = call.site.resultKind;
        if (object instanceof String) {
            if (call.run.heap.cells(object) == null) {
                call.run.heap.put(object, Cells.ofHole(hole, (String) object, call.run.budget));
            }
            return;
        }
        long value = object == null ? call.returnedNumber() : Scalars.valueOf(object);
        call.answer(Term.hole(hole, value, kind == 'J' || kind == 'D', call.run.budget));
    }
}
