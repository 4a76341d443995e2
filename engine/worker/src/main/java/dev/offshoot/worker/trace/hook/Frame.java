package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.state.Call;
import dev.offshoot.worker.trace.state.Recording;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shadow of one activation, kept in a local of its own, so that an exception needs no unwinding. It has a slot for
 * each local and then one for each value on the operand stack; null means concrete.
 */
public final class Frame {
    final @Nullable Term[] slots;
    final Recording run;
    final Mailbox mailbox;

    /** The call that this activation answers. */
    @Nullable
    Call incoming;

    /** A call of untraced code that has led here, and is still to be claimed or answered. */
    @Nullable
    Call interrupted;

    @Nullable
    Call outgoing;

    @Nullable
    Decisions decisions;

    /** The fields that a constructor has set while its object could not yet be handed to a hook. */
    @Nullable
    Map<String, Term> earlyFields;

    /** The call that a thread has begun, and no method has yet taken. */
    static final class Mailbox {
        @Nullable
        Call pending;
    }

    Frame(int slotCount, Recording run, Mailbox mailbox) {
        this.slots = new Term[slotCount];
        this.run = run;
        this.mailbox = mailbox;
    }

    public void clear(int slot) {
        slots[slot] = null;
    }

    public void copy(int from, int to) {
        slots[to] = slots[from];
    }

    /** Copies the top {@code count} values to below the {@code under} values beneath them. */
    public void duplicate(int top, int count, int under) {
        int bottom = top - count - under;
        System.arraycopy(slots, bottom, slots, bottom + count, count + under);
        System.arraycopy(slots, top, slots, bottom, count);
    }

    public void swap(int slot) {
        Term lower = slots[slot];
        slots[slot] = slots[slot + 1];
        slots[slot + 1] = lower;
    }

    /** Replaces {@code count} operands by a result that keeps only their inputs. */
    public void blend(int slot, int count) {
        Term all = null;
        for (int operand = slot; operand < slot + count; operand++) {
            all = Taint.join(all, slots[operand]);
        }
        slots[slot] = all;
    }

    /** A hole never changes its type, but what untraced code made of one may. */
    public void testType(int slot) {
        Term reference = slots[slot];
        if (reference != null && !Taint.isPlain(reference)) {
            slots[slot] = null;
        }
    }

    /** The constant that an instruction pushed is one of several that the branches before it chose among. */
    public void chosen(int slot, int instruction) {
        if (decisions != null && slots[slot] == null) {
            slots[slot] = decisions.of(region -> region.holds(instruction));
        }
    }

    public void caught(int slot) {
        slots[slot] = null;
        mailbox.pending = null;
    }

    Term number(int slot, int actual) {
        return Term.checked(slots[slot], actual, false);
    }

    Term number(int slot, long actual) {
        return Term.checked(slots[slot], actual, true);
    }

    Term number(int slot, float actual) {
        return number(slot, Float.floatToIntBits(actual));
    }

    Term number(int slot, double actual) {
        return number(slot, Double.doubleToLongBits(actual));
    }

    boolean areConcrete(int slot) {
        return slots[slot] == null && slots[slot + 1] == null;
    }

    /** Stores a result. Of one that no solver could change, only the inputs are worth keeping. */
    void result(int slot, int operands, Term term) {
        if (term.solvable || term.isConstant()) {
            slots[slot] = term.orNull();
        } else {
            blend(slot, operands);
        }
    }
}
