package dev.offshoot.worker.trace.jdk;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Term;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;

/** Copying and filling arrays. */
final class ArrayModels {
    static final String ANY_ARRAY = "[";

    private static final int FILL_LIMIT = 4096;

    private ArrayModels() {}

    static void addTo(ModelTable table) {
        table.of(System.class).add("arraycopy", ArrayModels::arraycopy);
        table.of(ANY_ARRAY).add("clone", ArrayModels::cloneOf);
        table.of(Array.class).add("getLength", ArrayModels::getLength);
        table.of(Arrays.class)
                .add("copyOf", call -> copy(call, 0, call.number(1)))
                .add(
                        "copyOfRange",
                        call -> copy(call, call.pinned(1), call.number(2).minus(call.number(1))))
                .add("fill", ArrayModels::fill);
    }

    private static int lengthOf(Call call) {
        return Array.getLength(Objects.requireNonNull(call.object(0)));
    }

    private static boolean arraycopy(Call call) {
        Cells target = call.run.heap.cellsToWrite(Objects.requireNonNull(call.object(2)));
        target.copy(call.cells(0), call.pinned(1), call.pinned(3), (int) call.number(4).value);
        return true;
    }

    private static boolean cloneOf(Call call) {
        Cells copy = new Cells();
        copy.append(0, call.cells(0), lengthOf(call));
        return call.give(copy);
    }

    private static boolean getLength(Call call) {
        Cells cells = Objects.requireNonNull(call.cells(0));
        call.dependOn(cells.taint());
        return call.give(cells.length(lengthOf(call)));
    }

    private static boolean copy(Call call, int from, Term length) {
        Cells copy = new Cells();
        copy.copy(call.cells(0), from, 0, Math.min((int) length.value, lengthOf(call) - from));
        copy.stretchBy(length.minus(Term.of((int) length.value)));
        return call.give(copy);
    }

    private static boolean fill(Call call) {
        int from = call.count() == 4 ? call.pinned(1) : 0;
        int to = call.count() == 4 ? call.pinned(2) : lengthOf(call);
        if (to - from > FILL_LIMIT) {
            return false;
        }
        Cells cells = call.run.heap.cellsToWrite(Objects.requireNonNull(call.object(0)));
        for (int index = from; index < to; index++) {
            cells.set(index, call.shadow(call.count() - 1));
        }
        return true;
    }
}
