package dev.offshoot.worker.trace.term;

/** What a term computes. Numbers have 32 or 64 bits, a truth value is 0 or 1, and {@link Floats} are their bits. */
public enum Op {
    CONSTANT,
    /** A hole that holds a number, a boolean, a char or an enum's ordinal. */
    HOLE,
    /** One character of a string hole. */
    CHARACTER,
    /**
     * How many characters are inserted at one position of a string hole or, if negative, deleted before it. It is 0 in
     * the run that was traced. Its data is the position.
     */
    GAP,
    /** A character inserted at a gap. Its data is the gap's position and its place among those inserted. */
    INSERTED,

    /** Depends, in an unknown way, on a range of inputs. */
    SPAN,
    /** Depends, in an unknown way, on its operands. */
    OPAQUE,
    /** A constant that was chosen by a branch on its first operand; the second is an earlier such choice. */
    DECIDED,
    /** A reference that is null unless its operand holds. */
    PRESENT,
    /** A string whose identity is shared, so that its shadow travels with the reference. */
    TEXT,

    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    AND,
    OR,
    XOR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_UNSIGNED,
    WIDEN,
    NARROW,
    FLOAT_ADD,
    FLOAT_SUBTRACT,
    FLOAT_MULTIPLY,
    FLOAT_DIVIDE,
    SQUARE_ROOT,
    FLOOR,
    /** The nearest whole number, and of two the even one. */
    NEAREST_WHOLE,
    FLOAT_TO_FLOAT,
    INTEGER_TO_FLOAT,
    /** Rounds toward zero. A solver may take it for anything if the result does not fit. */
    FLOAT_TO_INTEGER,
    EQUAL,
    LESS,
    /** Less, without sign. */
    BELOW,
    BOTH,
    EITHER,
    NOT,
    CHOOSE,
    /** An entry of a table, which is its data. Outside the table it keeps the value that it had. */
    LOOKUP;

    public boolean isInput() {
        return this == HOLE || this == CHARACTER || this == GAP || this == INSERTED;
    }

    /** Whether a solver must take the term as the constant that it was in the traced run. */
    public boolean isOpaque() {
        return this == SPAN || this == OPAQUE || this == DECIDED || this == PRESENT || this == TEXT;
    }

    /** Whether it rounds, which takes a solver's theory of floats. */
    public boolean computesWithFloats() {
        return compareTo(FLOAT_ADD) >= 0 && compareTo(FLOAT_TO_INTEGER) <= 0;
    }

    public boolean isCondition() {
        return this == EQUAL || this == LESS || this == BELOW || this == BOTH || this == EITHER || this == NOT;
    }

    /** Whether a term of this kind can have so many operands. */
    public boolean takes(int operands) {
        switch (this) {
            case CONSTANT:
            case HOLE:
            case CHARACTER:
            case GAP:
            case INSERTED:
            case SPAN:
                return operands == 0;
            case OPAQUE:
            case DECIDED:
                return operands == 1 || operands == 2;
            case PRESENT:
            case TEXT:
            case WIDEN:
            case NARROW:
            case SQUARE_ROOT:
            case FLOOR:
            case NEAREST_WHOLE:
            case FLOAT_TO_FLOAT:
            case INTEGER_TO_FLOAT:
            case FLOAT_TO_INTEGER:
            case NOT:
            case LOOKUP:
                return operands == 1;
            case CHOOSE:
                return operands == 3;
            default:
                return operands == 2;
        }
    }

    /** The value for two operands; a 32-bit result is still to be truncated. */
    long apply(long left, long right, boolean wide) {
        switch (this) {
            case ADD:
                return left + right;
            case SUBTRACT:
                return left - right;
            case MULTIPLY:
                return left * right;
            case DIVIDE:
                return right == 0 ? 0 : left / right;
            case REMAINDER:
                return right == 0 ? 0 : left % right;
            case AND:
            case BOTH:
                return left & right;
            case OR:
            case EITHER:
                return left | right;
            case XOR:
                return left ^ right;
            case SHIFT_LEFT:
                return left << right;
            case SHIFT_RIGHT:
                return left >> right;
            case SHIFT_RIGHT_UNSIGNED:
                return (wide ? left : left & 0xFFFF_FFFFL) >>> right;
            case EQUAL:
                return left == right ? 1 : 0;
            case LESS:
                return left < right ? 1 : 0;
            case BELOW:
                return Long.compareUnsigned(left, right) < 0 ? 1 : 0;
            default:
                throw new IllegalArgumentException(this + " does not take two numbers");
        }
    }
}
