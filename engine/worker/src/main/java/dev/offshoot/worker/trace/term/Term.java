package dev.offshoot.worker.trace.term;

import org.jspecify.annotations.Nullable;

/**
 * An expression over the holes, with the value that it had. One that grows too deep, or outlasts its run's budget,
 * shrinks to the range of inputs that it read, so that a long run needs bounded memory.
 */
public final class Term {
    public static final Term FALSE = of(0);
    public static final Term TRUE = of(1);

    public static final int DEPTH_LIMIT = 1500;

    public final Op op;
    public final boolean wide;
    public final long value;
    public final @Nullable Term left;
    public final @Nullable Term right;
    public final @Nullable Term third;

    /** A {@code long[]} where the operation has data; the {@link Cells} of a {@link Op#TEXT}. */
    public final @Nullable Object data;

    /** The lowest and the highest {@link InputId} that it reads. */
    public final int firstInput;

    public final int lastInput;

    /** Whether a solver could change its value. */
    public final boolean solvable;

    private final short depth;

    /** Null in a constant, and only there. */
    private final @Nullable Budget budget;

    private Term(Op op, boolean wide, long value, int first, int last, @Nullable Object data, @Nullable Budget budget) {
        this.op = op;
        this.wide = wide;
        this.value = wide ? value : (int) value;
        this.left = null;
        this.right = null;
        this.third = null;
        this.data = data;
        this.firstInput = first;
        this.lastInput = last;
        this.solvable = op.isInput();
        this.depth = 0;
        this.budget = budget;
    }

    private Term(
            Op op,
            boolean wide,
            long value,
            Term left,
            @Nullable Term right,
            @Nullable Term third,
            @Nullable Object data) {
        Term second = right == null ? left : right;
        Term last = third == null ? left : third;
        this.op = op;
        this.wide = wide;
        this.value = wide ? value : (int) value;
        this.left = left;
        this.right = right;
        this.third = third;
        this.data = data;
        this.firstInput = Math.min(left.firstInput, Math.min(second.firstInput, last.firstInput));
        this.lastInput = Math.max(left.lastInput, Math.max(second.lastInput, last.lastInput));
        this.solvable = !op.isOpaque() && (left.solvable || second.solvable || last.solvable);
        this.depth = (short) (1 + Math.max(left.depth, Math.max(second.depth, last.depth)));
        this.budget = left.budget != null ? left.budget : second.budget != null ? second.budget : last.budget;
    }

    public static Term of(int value) {
        return constant(value, false);
    }

    public static Term constant(long value, boolean wide) {
        return new Term(Op.CONSTANT, wide, value, Integer.MAX_VALUE, -1, null, null);
    }

    public static Term hole(int hole, long value, boolean wide, Budget budget) {
        return new Term(Op.HOLE, wide, value, InputId.ofHole(hole), InputId.ofHole(hole), null, budget);
    }

    static Term character(int hole, int position, char value, Budget budget) {
        int id = InputId.ofCharacter(hole, position);
        return new Term(Op.CHARACTER, false, value, id, id, null, budget);
    }

    /** The gap at a position of the string hole that this term reads. */
    Term gapAt(int position) {
        int id = InputId.ofHole(InputId.hole(firstInput));
        return new Term(Op.GAP, false, 0, id, id, new long[] {position}, budget);
    }

    /** A character inserted at this gap. */
    Term inserted(int place) {
        long position = data instanceof long[] ? ((long[]) data)[0] : 0;
        return new Term(Op.INSERTED, false, 'a', firstInput, lastInput, new long[] {position, place}, budget);
    }

    Term spanTo(int first, int last) {
        return new Term(Op.SPAN, false, 0, first, last, null, budget);
    }

    static Term make(
            Op op,
            boolean wide,
            long value,
            Term left,
            @Nullable Term right,
            @Nullable Term third,
            @Nullable Object data) {
        Term term = new Term(op, wide, value, left, right, third, data);
        if (term.budget == null) {
            return constant(value, wide);
        }
        if (term.depth > DEPTH_LIMIT || !term.budget.spend()) {
            return new Term(Op.SPAN, wide, value, term.firstInput, term.lastInput, null, term.budget);
        }
        return term;
    }

    /** The term for an operand whose value is known. A shadow that no longer matches it is dropped. */
    public static Term checked(@Nullable Term shadow, long actual, boolean wide) {
        if (shadow != null && shadow.value == actual && shadow.wide == wide) {
            return shadow;
        }
        return shadow == null || shadow.solvable ? constant(actual, wide) : shadow.opaque(actual, wide);
    }

    public boolean isConstant() {
        return budget == null;
    }

    /** This term as a slot holds it: a constant needs no shadow. */
    public @Nullable Term orNull() {
        return isConstant() ? null : this;
    }

    /** A given value that depends on whatever this term reads. */
    public Term opaque(long actual, boolean isWide) {
        if (op == Op.SPAN) {
            return new Term(Op.SPAN, isWide, actual, firstInput, lastInput, null, budget);
        }
        Term source = op == Op.OPAQUE && right == null && left != null ? left : this;
        return make(Op.OPAQUE, isWide, actual, source, null, null, null);
    }

    /** The same value, depending also on whatever {@code taint} reads. */
    public Term alongWith(@Nullable Term taint) {
        return taint == null ? this : plus(taint.opaque(0, wide));
    }

    public Term apply(Op operation, Term other) {
        boolean isWide = wide && !operation.isCondition();
        return make(operation, isWide, operation.apply(value, other.value, wide), this, other, null, null);
    }

    public Term apply(Op operation, long other) {
        return apply(operation, constant(other, wide));
    }

    public Term plus(Term other) {
        return apply(Op.ADD, other);
    }

    public Term minus(Term other) {
        return apply(Op.SUBTRACT, other);
    }

    public Term negated() {
        return constant(0, wide).minus(this);
    }

    /** As Java shifts: by the low five or six bits of an int. */
    public Term shift(Op operation, Term distance) {
        Term masked = distance.apply(Op.AND, wide ? 63 : 31);
        return apply(operation, wide ? masked.widened() : masked);
    }

    public Term widened() {
        return make(Op.WIDEN, true, value, this, null, null, null);
    }

    public Term narrowed() {
        return make(Op.NARROW, false, value, this, null, null, null);
    }

    /** The low bits of an int, with their sign extended. */
    public Term signedBits(int bits) {
        return apply(Op.SHIFT_LEFT, 32L - bits).apply(Op.SHIFT_RIGHT, 32L - bits);
    }

    public Term is(Term other) {
        return apply(Op.EQUAL, other);
    }

    public Term is(long other) {
        return apply(Op.EQUAL, other);
    }

    public Term lessThan(Term other) {
        return apply(Op.LESS, other);
    }

    public Term atLeast(long least) {
        return apply(Op.LESS, least).not();
    }

    /** Whether it lies between two bounds, both included. */
    public Term within(long low, long high) {
        return (low == 0 ? this : apply(Op.SUBTRACT, low)).apply(Op.BELOW, high - low + 1);
    }

    /** -1, 0 or 1. */
    public Term signumAgainst(Term other) {
        return lessThan(other).choose(of(-1), is(other).choose(FALSE, TRUE));
    }

    public Term and(Term other) {
        if (isConstant()) {
            return value == 0 ? this : other;
        }
        return other.isConstant() ? other.and(this) : apply(Op.BOTH, other);
    }

    public Term or(Term other) {
        if (isConstant()) {
            return value == 0 ? other : this;
        }
        return other.isConstant() ? other.or(this) : apply(Op.EITHER, other);
    }

    public Term not() {
        return make(Op.NOT, false, value == 0 ? 1 : 0, this, null, null, null);
    }

    public Term choose(Term ifTrue, Term ifFalse) {
        Term chosen = value != 0 ? ifTrue : ifFalse;
        return isConstant() ? chosen : make(Op.CHOOSE, chosen.wide, chosen.value, this, ifTrue, ifFalse, null);
    }

    /** The entry of a table at this index, which was {@code actual}. */
    public Term lookUp(long[] table, long actual, boolean isWide) {
        return make(Op.LOOKUP, isWide, actual, this, null, null, table);
    }

    /** A constant that a branch on this term chose. */
    public Term decided(@Nullable Term earlier) {
        return make(Op.DECIDED, false, 0, this, earlier, null, null);
    }

    /** A reference that is null unless this condition holds. */
    public Term present() {
        return make(Op.PRESENT, false, value, this, null, null, null);
    }
}
