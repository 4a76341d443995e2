package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.NamedCases;
import dev.offshoot.core.bytecode.Operand;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.StackValues;
import dev.offshoot.core.bytecode.StringSwitch;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts a method's branches into words. Bytecode cannot tell {@code a < b} from {@code !(a >= b)}, so the words say how
 * the operands stand, and never whether the condition in the source is true.
 */
final class BranchDescriber {
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth");
    /** In the order of the opcodes, so that flipping the lowest bit of an index negates it. */
    private static final List<String> RELATIONS = List.of("==", "!=", "<", ">=", ">", "<=");

    private static final int MAX_LABELS = 4;
    private static final int MAX_LITERAL = 40;

    private final Program program;
    private final Code code;
    private final StackValues values;

    BranchDescriber(Program program, ProbedMethod method) {
        this.program = program;
        this.code = method.code();
        this.values = new StackValues(method.ref().owner(), code);
    }

    /** One exit of a jump, which is number {@code place} (from 0) of the {@code count} conditions on its line. */
    String condition(Exit exit, int place, int count) {
        String which = count == 1
                ? "the condition"
                : place < ORDINALS.size()
                        ? "the " + ORDINALS.get(place) + " condition on the line"
                        : "condition " + (place + 1) + " on the line";
        return which + ", when " + outcome(exit);
    }

    private String outcome(Exit exit) {
        int at = exit.instruction();
        int opcode = code.opcodeAt(at);
        int negation = exit.number() == 1 ? 0 : 1;
        Operand top = values.before(at, 0);
        if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
            boolean isNull = ((opcode - Opcodes.IFNULL) ^ negation) == 0;
            return name(top, "the value") + (isNull ? " is null" : " is not null");
        }
        int relation = ((opcode - Opcodes.IFEQ) % RELATIONS.size()) ^ negation;
        if (opcode >= Opcodes.IF_ICMPEQ) {
            return comparison(at, relation, exit);
        }
        int feeder = code.opcodeAt(at - 1);
        if (feeder >= Opcodes.LCMP && feeder <= Opcodes.DCMPG) {
            return comparison(at - 1, relation, exit) + (takesNotANumber(feeder, relation) ? " or one is NaN" : "");
        }
        if (top.isBoolean()) {
            return name(top, "the value") + (relation == 0 ? " is false" : " is true");
        }
        if (top.descriptor() == null && relation <= 1) {
            return name(top, "the value") + (relation == 0 ? " is zero or false" : " is nonzero or true");
        }
        return name(top, "the value") + " " + RELATIONS.get(relation) + " 0";
    }

    private static boolean takesNotANumber(int compare, int relation) {
        String sign = compare == Opcodes.FCMPL || compare == Opcodes.DCMPL ? "<" : ">";
        return compare != Opcodes.LCMP && RELATIONS.get(relation).startsWith(sign);
    }

    private String comparison(int at, int relation, Exit exit) {
        Operand left = values.before(at, 1);
        Operand right = values.before(at, 0);
        if (left.name() == null && left.constant() == null && right.name() == null && right.constant() == null) {
            // Such as the hidden index of a for-each loop.
            int line = code.lineOf(code.exitsOf(exit.instruction()).get(exit.number()));
            if (line != code.lineOf(code.exitsOf(exit.instruction()).get(1 - exit.number()))) {
                return "it leads to line " + line;
            }
        }
        return name(asCharIf(right.isChar(), left), "its left side") + " " + RELATIONS.get(relation) + " "
                + name(asCharIf(left.isChar(), right), "its right side");
    }

    /** One branch of a switch. */
    String switchCase(List<Exit> exits) {
        if (exits.isEmpty()) {
            return "a case";
        }
        if (exits.stream().anyMatch(way -> code.isSwitch(way.instruction()) && way.number() == 0)) {
            return "default";
        }
        Exit exit = exits.get(0);
        int at = exit.instruction();
        int target = code.exitsOf(at).get(exit.number());
        // Eclipse's compiler goes from a string's equals test straight to its case.
        List<String> labels = code.isSwitch(at)
                ? labelsOf(at, target)
                : exits.stream()
                        .map(test -> StackValues.constantOf(code.at(Math.max(0, test.instruction() - 2))))
                        .filter(Objects::nonNull)
                        .map(BranchDescriber::literal)
                        .distinct()
                        .sorted()
                        .toList();
        if (labels.isEmpty()) {
            return "the case that leads to line " + code.lineOf(target);
        }
        String more = labels.size() > MAX_LABELS ? " and " + (labels.size() - MAX_LABELS) + " more" : "";
        return labels.stream().limit(MAX_LABELS).collect(Collectors.joining(", ", "case ", more));
    }

    private List<String> labelsOf(int at, int target) {
        Optional<StringSwitch> strings = StringSwitch.at(code, at);
        if (strings.isPresent()) {
            return strings.get().targets().entrySet().stream()
                    .filter(entry -> entry.getValue() == target)
                    .map(entry -> literal(entry.getKey()))
                    .sorted()
                    .toList();
        }
        Optional<Map<Integer, String>> names = NamedCases.at(program, code, at);
        boolean chars = values.before(at, 0).isChar();
        return code.casesOf(at).stream()
                .filter(entry -> entry.getValue() == target)
                .map(Map.Entry::getKey)
                .map(key -> names.isPresent() ? names.get().get(key) : literal(chars ? asChar(key) : key))
                .filter(Objects::nonNull)
                .toList();
    }

    private static Operand asCharIf(boolean wanted, Operand operand) {
        return wanted && operand.constant() instanceof Integer number
                ? new Operand(null, "C", asChar(number))
                : operand;
    }

    private static Object asChar(int number) {
        return number == (char) number ? (Object) (char) number : (Object) number;
    }

    private static String name(Operand operand, String otherwise) {
        @Nullable Object constant = operand.constant();
        return constant != null ? literal(constant) : Objects.requireNonNullElse(operand.name(), otherwise);
    }

    private static String literal(Object value) {
        if (value instanceof Type type) {
            return type.getClassName().replaceFirst(".*[.$]", "") + ".class";
        }
        if (value instanceof String text) {
            return quoted(text.length() > MAX_LITERAL ? text.substring(0, MAX_LITERAL) + "..." : text, '"');
        }
        return value instanceof Character ? quoted(value.toString(), '\'') : value.toString();
    }

    private static String quoted(String text, char quote) {
        StringBuilder out = new StringBuilder().append(quote);
        text.chars().forEach(c -> {
            int escape = ("\n\r\t\\" + quote).indexOf(c);
            if (escape >= 0) {
                out.append('\\').append(("nrt\\" + quote).charAt(escape));
            } else {
                out.append(c >= ' ' && c <= '~' ? Character.toString(c) : "\\u%04x".formatted(c));
            }
        });
        return out.append(quote).toString();
    }
}
