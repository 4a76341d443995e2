package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.goal.Mutation.Operator;
import dev.offshoot.worker.probe.Mutants.Result;
import dev.offshoot.worker.probe.Operation;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The mutants of one method's instructions, less those that plainly change nothing or only the log. */
@SuppressWarnings("EnumOrdinal") // The worker that reads them runs the same jar.
final class Mutations {
    private static final Pattern LOGGER =
            Pattern.compile("(java/util/logging|org/slf4j|org/apache/(log4j|logging/log4j|commons/logging))/.*");
    private static final Map<String, Result> EMPTY_BY_CLASS = Map.ofEntries(
            Map.entry("java.lang.String", Result.STRING),
            Map.entry("java.lang.Character", Result.CHARACTER),
            Map.entry("java.lang.Short", Result.SHORT),
            Map.entry("java.lang.Integer", Result.INTEGER),
            Map.entry("java.lang.Long", Result.LONG),
            Map.entry("java.lang.Float", Result.FLOAT),
            Map.entry("java.lang.Double", Result.DOUBLE),
            Map.entry("java.util.Optional", Result.OPTIONAL),
            Map.entry("java.lang.Iterable", Result.LIST),
            Map.entry("java.util.Collection", Result.LIST),
            Map.entry("java.util.List", Result.LIST),
            Map.entry("java.util.Set", Result.SET),
            Map.entry("java.util.Map", Result.MAP),
            Map.entry("java.util.stream.Stream", Result.STREAM));

    /** Only another thread could miss a lock. */
    private static final String LOCKS = "java/util/concurrent/locks/";

    private final Code code;
    private final BitSet jumpTargets = new BitSet();
    private final Set<Integer> loggingLines = new HashSet<>();

    /** A mutant that has no place yet. */
    record Change(Operator operator, int variant, String description) {}

    Mutations(Code code) {
        this.code = code;
        for (int index = 0; index < code.size(); index++) {
            int next = index + 1;
            code.exitsOf(index).stream().filter(target -> target != next).forEach(jumpTargets::set);
            if (code.at(index) instanceof MethodInsnNode call
                    && LOGGER.matcher(call.owner).matches()) {
                loggingLines.add(code.lineOf(index));
            }
        }
    }

    List<Change> at(int index) {
        int opcode = code.opcodeAt(index);
        if (code.method().name.equals("<clinit>") || loggingLines.contains(code.lineOf(index))) {
            return List.of();
        }
        if (code.isConditionalJump(index)) {
            var negated = new Change(Operator.NEGATED_CONDITION, 0, "negated the condition");
            boolean orders = opcode < Opcodes.IF_ACMPEQ && (opcode - Opcodes.IFEQ) % 6 >= 2;
            return orders
                    ? List.of(negated, new Change(Operator.BOUNDARY, 0, "moved the boundary by one"))
                    : List.of(negated);
        }
        if (opcode >= Opcodes.INEG && opcode <= Opcodes.DNEG) {
            return List.of(new Change(Operator.NEGATION, 0, "removed the minus sign"));
        }
        if (opcode >= Opcodes.IADD && opcode <= Opcodes.LXOR) {
            // Four types have each operation up to the negations; after them, two.
            Operation operation = Operation.values()[
                    opcode < Opcodes.INEG ? (opcode - Opcodes.IADD) / 4 : 5 + (opcode - Opcodes.ISHL) / 2];
            return List.of(new Change(
                    Operator.MATH,
                    operation.ordinal(),
                    "replaced " + operation.symbol() + " with "
                            + operation.mutated().symbol()));
        }
        if (opcode == Opcodes.IINC && !countsALoop(index)) {
            return List.of(new Change(Operator.INCREMENT, 0, "counted the other way"));
        }
        if (code.at(index) instanceof MethodInsnNode call
                && call.desc.endsWith(")V")
                && !call.name.equals("<init>")
                && !call.owner.startsWith(LOCKS)) {
            return List.of(new Change(Operator.VOID_CALL, 0, "removed the call of " + call.name));
        }
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN ? ofReturn(index) : List.of();
    }

    private List<Change> ofReturn(int index) {
        Type type = Type.getReturnType(code.method().desc);
        int last = jumpTargets.get(index) ? -1 : code.opcodeAt(index - 1);
        if (type.getSort() == Type.BOOLEAN) {
            return Stream.of(0, 1)
                    .filter(value -> last != Opcodes.ICONST_0 + value)
                    .map(value -> new Change(Operator.PRIMITIVE_RETURN, value, "returned " + (value == 1)))
                    .toList();
        }
        if (type.getSort() < Type.ARRAY) {
            boolean zero = List.of(Opcodes.ICONST_0, Opcodes.LCONST_0, Opcodes.FCONST_0, Opcodes.DCONST_0)
                    .contains(last);
            return zero ? List.of() : List.of(new Change(Operator.PRIMITIVE_RETURN, 0, "returned 0"));
        }
        List<Result> results = type.getClassName().equals("java.lang.Boolean")
                ? List.of(Result.FALSE, Result.TRUE)
                : List.of(EMPTY_BY_CLASS.getOrDefault(type.getClassName(), Result.NULL));
        return results.stream()
                .filter(result -> last < 0 || !isMadeBy(code.at(index - 1), result))
                .map(result -> new Change(Operator.OBJECT_RETURN, result.ordinal(), "returned " + wordFor(result)))
                .toList();
    }

    private static boolean isMadeBy(AbstractInsnNode instruction, Result result) {
        return switch (result) {
            case NULL -> instruction.getOpcode() == Opcodes.ACONST_NULL;
            case STRING -> instruction instanceof LdcInsnNode constant && constant.cst.equals("");
            case TRUE, FALSE -> instruction instanceof FieldInsnNode field && field.name.equals(result.name());
            default ->
                instruction instanceof MethodInsnNode call
                        && call.owner.startsWith("java/")
                        && call.desc.startsWith("()")
                        && call.name.matches("empty.*|of");
        };
    }

    private static String wordFor(Result result) {
        String name = result.name().toLowerCase(Locale.ROOT);
        return switch (result) {
            case NULL, TRUE, FALSE -> name;
            case STRING, OPTIONAL, LIST, SET, MAP, STREAM -> "an empty " + name;
            default -> "0";
        };
    }

    /** To count a loop the other way only makes it run away. */
    private boolean countsALoop(int index) {
        return code.opcodeAt(index + 1) == Opcodes.GOTO
                && code.exitsOf(index + 1).get(0) < index;
    }
}
