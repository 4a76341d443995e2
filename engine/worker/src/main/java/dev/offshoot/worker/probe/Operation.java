package dev.offshoot.worker.probe;

/** The JVM's arithmetic on two operands, and what a mutant makes of each. */
public enum Operation {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    SHIFT_UNSIGNED(">>>"),
    AND("&"),
    OR("|"),
    XOR("^");

    private final String symbol;

    Operation(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** As PIT's MATH operator has it. */
    public Operation mutated() {
        switch (this) {
            case ADD:
                return SUBTRACT;
            case SUBTRACT:
                return ADD;
            case MULTIPLY:
                return DIVIDE;
            case DIVIDE:
            case REMAINDER:
                return MULTIPLY;
            case SHIFT_LEFT:
                return SHIFT_RIGHT;
            case SHIFT_RIGHT:
            case SHIFT_UNSIGNED:
                return SHIFT_LEFT;
            case AND:
                return OR;
            default:
                return AND;
        }
    }

    boolean divides() {
        return this == DIVIDE || this == REMAINDER;
    }

    /** Only shifts tell an int from a long that is cut down afterwards. */
    int on(int left, int right) {
        boolean shifts = this == SHIFT_LEFT || this == SHIFT_RIGHT || this == SHIFT_UNSIGNED;
        return (int)
                on(this == SHIFT_UNSIGNED ? Integer.toUnsignedLong(left) : left, (long) (shifts ? right & 31 : right));
    }

    long on(long left, long right) {
        switch (this) {
            case ADD:
                return left + right;
            case SUBTRACT:
                return left - right;
            case MULTIPLY:
                return left * right;
            case DIVIDE:
                return left / right;
            case REMAINDER:
                return left % right;
            case SHIFT_LEFT:
                return left << right;
            case SHIFT_RIGHT:
                return left >> right;
            case SHIFT_UNSIGNED:
                return left >>> right;
            case AND:
                return left & right;
            case OR:
                return left | right;
            default:
                return left ^ right;
        }
    }

    double on(double left, double right) {
        switch (this) {
            case ADD:
                return left + right;
            case SUBTRACT:
                return left - right;
            case MULTIPLY:
                return left * right;
            case DIVIDE:
                return left / right;
            default:
                return left % right;
        }
    }
}
