package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Turns nodes into bit-vector formulas. Whatever no free input reaches becomes the constant that it was. */
final class FormulaEncoder {
    private static final Set<Op> COSTLY =
            Set.of(Op.MULTIPLY, Op.DIVIDE, Op.REMAINDER, Op.FLOAT_MULTIPLY, Op.FLOAT_DIVIDE);

    private final Z3 z3;
    private final FloatFormulas floats;
    private final Trace trace;
    private final Inputs free;
    private final boolean resizing;
    private final Map<Integer, Boolean> changeable = new HashMap<>();
    private final Map<Integer, Long> numbers = new LinkedHashMap<>();
    private final Map<Integer, Long> conditions = new HashMap<>();
    private final Map<Variable, Long> variables = new LinkedHashMap<>();
    private final List<Long> domains = new ArrayList<>();

    /** Unless {@code resizing}, every string keeps its length. */
    FormulaEncoder(Z3 z3, Trace trace, Inputs free, boolean resizing) {
        this.z3 = z3;
        this.floats = new FloatFormulas(z3);
        this.trace = trace;
        this.free = free;
        this.resizing = resizing;
    }

    /** Those met so far, in that order, each with its formula. */
    Map<Variable, Long> variables() {
        return variables;
    }

    /** What keeps each variable within its type. */
    List<Long> domains() {
        return domains;
    }

    /** Whether it has encoded a product, a quotient or a remainder that can change. */
    boolean multiplies() {
        return hasEncoded(COSTLY::contains);
    }

    boolean computesWithFloats() {
        return hasEncoded(Op::computesWithFloats);
    }

    private boolean hasEncoded(Predicate<Op> kind) {
        return numbers.keySet().stream()
                .anyMatch(number -> kind.test(trace.node(number).op()) && canChange(number));
    }

    /** The values of the numbers so far that cannot change. */
    List<Long> constants() {
        return numbers.keySet().stream()
                .filter(number -> !canChange(number))
                .map(number -> trace.node(number).value())
                .distinct()
                .toList();
    }

    /** How many nodes it has encoded. */
    int size() {
        return numbers.size() + conditions.size();
    }

    boolean canChange(Step step) {
        return canChange(step.selector());
    }

    long encode(Demand demand) {
        int selector = demand.step().selector();
        boolean isCondition = trace.node(selector).op().isCondition();
        List<Long> options = new ArrayList<>();
        for (long key : demand.keys()) {
            if (isCondition && (key == 0 || key == 1)) {
                options.add(key == 1 ? condition(selector) : z3.not(condition(selector)));
            } else {
                options.add(z3.equal(number(selector), z3.number(key, Integer.SIZE)));
            }
        }
        return demand.among() ? z3.or(options) : z3.not(z3.or(options));
    }

    /** The demand; but if it is to make two numbers equal, only that the one has reached or passed the other. */
    long crossing(Demand demand) {
        Node node = trace.node(demand.step().selector());
        while (node.op() == Op.NOT) {
            node = trace.node(node.operands().get(0));
        }
        if (node.op() != Op.EQUAL || node.value() != 0) {
            return encode(demand);
        }
        boolean less = trace.node(node.operands().get(0)).value()
                < trace.node(node.operands().get(1)).value();
        return binary(less ? Native::mkBvsge : Native::mkBvsle, node);
    }

    private boolean canChange(int number) {
        Node node = trace.node(number);
        if (!node.solvable()) {
            return false;
        }
        if (node.op().isInput()) {
            return (resizing || node.op() == Op.HOLE || node.op() == Op.CHARACTER) && free.contains(node.firstInput());
        }
        Boolean known = changeable.get(number);
        if (known == null) {
            known = false;
            for (int operand : node.operands()) {
                known = known || canChange(operand);
            }
            changeable.put(number, known);
        }
        return known;
    }

    private long condition(int number) {
        Node node = trace.node(number);
        if (!canChange(number)) {
            return z3.truth(node.value() != 0);
        }
        Long known = conditions.get(number);
        if (known == null) {
            List<Integer> of = node.operands();
            known = switch (node.op()) {
                case EQUAL -> z3.equal(number(of.get(0)), number(of.get(1)));
                case LESS -> binary(Native::mkBvslt, node);
                case BELOW -> binary(Native::mkBvult, node);
                case BOTH -> z3.and(List.of(condition(of.get(0)), condition(of.get(1))));
                case EITHER -> z3.or(List.of(condition(of.get(0)), condition(of.get(1))));
                case NOT -> z3.not(condition(of.get(0)));
                default -> z3.not(z3.equal(number(number), z3.number(0, node.bits())));
            };
            conditions.put(number, known);
        }
        return known;
    }

    private long number(int number) {
        Long known = numbers.get(number);
        if (known == null) {
            Node node = trace.node(number);
            known = canChange(number) ? compute(number, node) : z3.number(node.value(), node.bits());
            numbers.put(number, known);
        }
        return known;
    }

    private long compute(int number, Node node) {
        List<Integer> of = node.operands();
        return switch (node.op()) {
            case HOLE, CHARACTER, GAP, INSERTED -> variable(Variable.of(node, trace.values()));
            case ADD -> binary(Native::mkBvadd, node);
            case SUBTRACT -> binary(Native::mkBvsub, node);
            case MULTIPLY -> binary(Native::mkBvmul, node);
            case DIVIDE -> binary(Native::mkBvsdiv, node);
            case REMAINDER -> binary(Native::mkBvsrem, node);
            case AND -> binary(Native::mkBvand, node);
            case OR -> binary(Native::mkBvor, node);
            case XOR -> binary(Native::mkBvxor, node);
            case SHIFT_LEFT -> binary(Native::mkBvshl, node);
            case SHIFT_RIGHT -> binary(Native::mkBvashr, node);
            case SHIFT_RIGHT_UNSIGNED -> binary(Native::mkBvlshr, node);
            case WIDEN -> z3.extend(number(of.get(0)), Integer.SIZE, true);
            case NARROW -> z3.lowBits(number(of.get(0)), Integer.SIZE);
            case FLOAT_ADD -> rounded(Native::mkFpaAdd, node);
            case FLOAT_SUBTRACT -> rounded(Native::mkFpaSub, node);
            case FLOAT_MULTIPLY -> rounded(Native::mkFpaMul, node);
            case FLOAT_DIVIDE -> rounded(Native::mkFpaDiv, node);
            case SQUARE_ROOT -> floats.squareRoot(number(of.get(0)));
            case FLOOR -> floats.floor(number(of.get(0)));
            case NEAREST_WHOLE -> floats.nearestWhole(number(of.get(0)));
            case FLOAT_TO_FLOAT -> floats.resized(number(of.get(0)), node.bits());
            case INTEGER_TO_FLOAT -> floats.fromInteger(number(of.get(0)), node.bits());
            case FLOAT_TO_INTEGER -> floats.truncated(number(of.get(0)), node.bits());
            case CHOOSE -> z3.choose(condition(of.get(0)), number(of.get(1)), number(of.get(2)));
            case LOOKUP -> lookUp(node);
            case EQUAL, LESS, BELOW, BOTH, EITHER, NOT ->
                z3.choose(condition(number), z3.number(1, Integer.SIZE), z3.number(0, Integer.SIZE));
            case CONSTANT, SPAN, OPAQUE, DECIDED, PRESENT, TEXT -> z3.number(node.value(), node.bits());
        };
    }

    private long binary(Z3.Binary operation, Node node) {
        return z3.apply(
                operation,
                number(node.operands().get(0)),
                number(node.operands().get(1)));
    }

    private long rounded(FloatFormulas.Rounded operation, Node node) {
        return floats.apply(
                operation,
                number(node.operands().get(0)),
                number(node.operands().get(1)));
    }

    /** One test for each run of equal entries. */
    private long lookUp(Node node) {
        long index = number(node.operands().get(0));
        List<Long> table = node.data();
        long result = z3.number(node.value(), node.bits());
        for (int end = table.size(); end > 0; end--) {
            if (end == table.size() || !table.get(end - 1).equals(table.get(end))) {
                long below = z3.apply(Native::mkBvult, index, z3.number(end, Integer.SIZE));
                result = z3.choose(below, z3.number(table.get(end - 1), node.bits()), result);
            }
        }
        return result;
    }

    /** Declared with no more bits than its range needs, which is most of the solver's work. */
    private long variable(Variable variable) {
        Long known = variables.get(variable);
        if (known == null) {
            boolean signed = variable.least() < 0;
            long largest = Math.max(variable.greatest(), ~variable.least());
            int width = Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(largest) + (signed ? 1 : 0));
            known = z3.extend(z3.variable(variable.name(), width), variable.bits() - width, signed);
            variables.put(variable, known);
            domains.add(
                    variable.floating()
                            ? floats.isCanonical(known)
                            : z3.within(known, variable.least(), variable.greatest(), variable.bits()));
        }
        return known;
    }
}
