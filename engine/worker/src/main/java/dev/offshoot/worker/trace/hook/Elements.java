package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** The hooks of arrays. */
public final class Elements {
    /** A symbolic index into a longer array is taken as it is. */
    private static final int TABLE_LIMIT = 256;

    /** In a new array of arrays, the lengths of later rows are not followed. */
    private static final int ROW_LIMIT = 16;

    private Elements() {}

    /** Runs after the instruction, as the array did not exist before. */
    public static void created(Object array, Frame frame, int slot, int dimensions) {
        stretch(array, frame, slot, slot + dimensions - 1);
        frame.slots[slot] = null;
    }

    private static void stretch(Object array, Frame frame, int slot, int lastSlot) {
        int size = Array.getLength(array);
        if (frame.slots[slot] != null) {
            Term length = frame.number(slot, size);
            frame.run.path.assume(length.atLeast(0));
            frame.run.heap.cellsToWrite(array).stretchBy(length.minus(Term.of(size)));
        }
        for (int row = 0; slot < lastSlot && row < Math.min(size, ROW_LIMIT); row++) {
            stretch(Array.get(array, row), frame, slot + 1, lastSlot);
        }
    }

    public static void length(@Nullable Object array, Frame frame, int slot) {
        Cells cells = frame.run.heap.cells(array, frame.slots[slot]);
        frame.slots[slot] = array == null || cells == null
                ? null
                : cells.length(Array.getLength(array)).alongWith(cells.taint()).orNull();
    }

    public static void load(@Nullable Object array, int index, Frame frame, int slot) {
        Cells cells = frame.run.heap.cells(array, frame.slots[slot]);
        frame.slots[slot] = null;
        if (array == null || (cells == null && frame.slots[slot + 1] == null)) {
            return;
        }
        int size = Array.getLength(array);
        Term position = frame.number(slot + 1, index);
        if (index < 0 || index >= size) {
            return;
        }
        long[] table = position.solvable && cells == null && size <= TABLE_LIMIT ? tableOf(array, size) : null;
        if (table != null) {
            frame.run.path.assume(position.within(0, size - 1L));
            frame.slots[slot] = position.lookUp(
                    frame.run.heap.table(array, table), table[index], Scalars.isWide(Array.get(array, index)));
            return;
        }
        pin(frame, position, cells, size);
        Term element = cells == null ? null : cells.get(index);
        frame.slots[slot] = element != null ? element : Taint.join(position, cells == null ? null : cells.taint());
    }

    public static void store(@Nullable Object array, int index, Frame frame, int slot) {
        Term element = frame.slots[slot + 2];
        if (array == null || index < 0 || index >= Array.getLength(array)) {
            return;
        }
        Cells cells = element == null ? frame.run.heap.cells(array) : frame.run.heap.cellsToWrite(array);
        if (frame.slots[slot + 1] != null) {
            frame.run.path.pin(frame.number(slot + 1, index));
        }
        if (cells != null) {
            cells.set(index, element);
        }
    }

    private static void pin(Frame frame, Term position, @Nullable Cells cells, int size) {
        frame.run.path.pin(position);
        if (cells != null) {
            frame.run.path.assume(cells.length(size).atLeast(position.value + 1));
        }
    }

    /** Null unless the array holds numbers, or scalars of one type. */
    private static long @Nullable [] tableOf(Object array, int size) {
        long[] table = new long[size];
        Object first = Array.get(array, 0);
        for (int index = 0; index < size; index++) {
            Object entry = Array.get(array, index);
            if (entry == null || !Scalars.areAlike(first, entry)) {
                return null;
            }
            table[index] = Scalars.valueOf(entry);
        }
        return table;
    }
}
