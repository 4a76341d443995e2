package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Fold;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Taint;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The hooks of jumps and switches. Each takes the number of its {@link Fork} in place of a slot. */
public final class Branches {
    private Branches() {}

    public static void compare(int operand, Frame frame, int number) {
        Fork fork = (Fork) Registry.get(number);
        compare(frame, fork, fork.opcode - Opcodes.IFEQ, frame.number(fork.slot, operand), Term.FALSE);
    }

    public static void compare(int left, int right, Frame frame, int number) {
        Fork fork = (Fork) Registry.get(number);
        compare(
                frame,
                fork,
                fork.opcode - Opcodes.IF_ICMPEQ,
                frame.number(fork.slot, left),
                frame.number(fork.slot + 1, right));
    }

    /** The relations come as the JVM numbers them: equal, less and greater, each followed by its opposite. */
    private static void compare(Frame frame, Fork fork, int relation, Term left, Term right) {
        Term holds = relation < 2 ? left.is(right) : relation < 4 ? left.lessThan(right) : right.lessThan(left);
        record(frame, fork, relation % 2 == 0 ? holds : holds.not());
    }

    public static void compare(@Nullable Object left, @Nullable Object right, Frame frame, int number) {
        Fork fork = (Fork) Registry.get(number);
        Term one = frame.slots[fork.slot];
        Term other = frame.slots[fork.slot + 1];
        Term same;
        if (left instanceof Enum && right != null && Scalars.areAlike(left, right)) {
            same = frame.run.heap.scalar(left, one).is(frame.run.heap.scalar(right, other));
        } else {
            same = Term.checked(Taint.join(plain(one), plain(other)), left == right ? 1 : 0, false);
        }
        record(frame, fork, fork.opcode == Opcodes.IF_ACMPEQ ? same : same.not());
    }

    public static void compare(@Nullable Object reference, Frame frame, int number) {
        Fork fork = (Fork) Registry.get(number);
        Term shadow = frame.slots[fork.slot];
        Term condition = shadow != null && shadow.op == Op.PRESENT ? shadow.left : plain(shadow);
        Term present = Term.checked(condition, reference == null ? 0 : 1, false);
        record(frame, fork, fork.opcode == Opcodes.IFNONNULL ? present : present.not());
    }

    /** No value of a hole makes its reference null, or the same as another. */
    private static @Nullable Term plain(@Nullable Term reference) {
        return reference != null && (Taint.isPlain(reference) || reference.op == Op.PRESENT) ? reference : null;
    }

    public static void select(int key, Frame frame, int number) {
        Fork fork = (Fork) Registry.get(number);
        record(frame, fork, frame.number(fork.slot, key));
    }

    /**
     * Stands in for the first half of a switch on a string, which finds the number of the case through a hash code.
     * The string and that number are in the two locals given.
     */
    public static void findCase(@Nullable Object string, Frame frame, int stringSlot, int caseSlot, int number) {
        frame.slots[caseSlot] = null;
        Cells cells = frame.run.heap.cells(string, frame.slots[stringSlot]);
        if (cells == null || !(string instanceof String)) {
            return;
        }
        Text text = new Text((String) string, cells);
        String[] labels = (String[]) Registry.get(number);
        Term found = Term.of(-1);
        for (int index = 0; index < labels.length; index++) {
            found = text.equalTo(new Text(labels[index], null), Fold.NONE).choose(Term.of(index), found);
        }
        frame.slots[caseSlot] = found.alongWith(cells.taint()).orNull();
    }

    private static void record(Frame frame, Fork fork, Term selector) {
        frame.run.path.branch(fork.site, (int) selector.value, selector.orNull());
        if (selector.isConstant()) {
            return;
        }
        if (frame.decisions == null) {
            frame.decisions = new Decisions();
        }
        frame.decisions.add(selector, fork.region);
        // A flag depends on the branch even when the way that sets it is not taken.
        for (int flag : fork.region.flags) {
            Term earlier = frame.slots[flag];
            if (earlier == null || Taint.isPlain(earlier)) {
                frame.slots[flag] = selector.decided(earlier);
            }
        }
    }
}
