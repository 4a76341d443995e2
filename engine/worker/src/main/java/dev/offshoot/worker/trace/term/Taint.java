package dev.offshoot.worker.trace.term;

import org.jspecify.annotations.Nullable;

/** Terms of which only the inputs matter. Null stands for no input. */
public final class Taint {
    private Taint() {}

    /** A term that reads exactly what these two read, and that no solver will take for a value. */
    public static @Nullable Term join(@Nullable Term one, @Nullable Term other) {
        if (one == null || one.isConstant()) {
            return other == null ? null : blurred(other);
        }
        if (other == null || other.isConstant() || other == one) {
            return blurred(one);
        }
        if (isRange(one) && isRange(other) && touch(one, other)) {
            return one.spanTo(Math.min(one.firstInput, other.firstInput), Math.max(one.lastInput, other.lastInput));
        }
        return Term.make(Op.OPAQUE, false, 0, one, other, null, null);
    }

    /** Whether the term says nothing but which inputs a value came from. */
    public static boolean isPlain(Term term) {
        return !term.solvable && term.op != Op.TEXT && term.op != Op.PRESENT;
    }

    private static @Nullable Term blurred(Term term) {
        if (term.isConstant()) {
            return null;
        }
        if (term.op.isInput()) {
            return term.spanTo(term.firstInput, term.lastInput);
        }
        return isPlain(term) ? term : term.opaque(0, false);
    }

    private static boolean isRange(Term term) {
        return term.op == Op.SPAN || term.op.isInput();
    }

    private static boolean touch(Term one, Term other) {
        return one.firstInput - 1 <= other.lastInput && other.firstInput - 1 <= one.lastInput;
    }
}
