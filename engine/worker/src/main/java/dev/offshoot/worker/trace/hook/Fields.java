package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.term.Term;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** The hooks of fields. One that untraced code has overwritten keeps its term until a use finds the value changed. */
public final class Fields {
    private Fields() {}

    public static void load(@Nullable Object holder, Frame frame, int slot, String name) {
        frame.slots[slot] = holder == null ? null : frame.run.heap.field(holder, name);
    }

    public static void store(@Nullable Object holder, Frame frame, int slot, String name) {
        if (holder != null) {
            frame.run.heap.setField(holder, name, frame.slots[slot + 1]);
        }
    }

    public static void loadStatic(Frame frame, int slot, String name) {
        frame.slots[slot] = frame.run.heap.field(null, name);
    }

    public static void storeStatic(Frame frame, int slot, String name) {
        frame.run.heap.setField(null, name, frame.slots[slot]);
    }

    /** A store before the superclass's constructor has run, as of an anonymous class's captured variables. */
    public static void storeEarly(Frame frame, int slot, String name) {
        Term term = frame.slots[slot + 1];
        if (term != null) {
            if (frame.earlyFields == null) {
                frame.earlyFields = new HashMap<>();
            }
            frame.earlyFields.put(name, term);
        }
    }
}
