package dev.offshoot.core.instrument;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.Inlined;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.NamedCases;
import dev.offshoot.core.bytecode.Operand;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.StackValues;
import dev.offshoot.core.bytecode.StringSwitch;
import dev.offshoot.worker.probe.Decision;
import dev.offshoot.worker.probe.Decision.Operands;
import dev.offshoot.worker.probe.Decision.Test;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Chooses which of a method's jumps and switches to hook, finds what each really compares, and numbers it. */
final class DecisionPlanner {
    private static final List<Test> TESTS = List.of(Test.EQ, Test.NE, Test.LT, Test.GE, Test.GT, Test.LE);
    private final Program program;
    private final Numbering numbering;
    private final MethodRef method;
    private final Code code;
    private final Inlined inlined;
    private final StackValues values;

    DecisionPlanner(Program program, Numbering numbering, MethodRef method) {
        this.program = program;
        this.numbering = numbering;
        this.method = method;
        code = new Code(Inlined.inline(program.code(method).method()));
        inlined = new Inlined(program, method);
        values = new StackValues(method.owner(), code);
    }

    List<DecisionHook> plan() {
        List<DecisionHook> hooks = new ArrayList<>();
        for (int index = 0; index < code.size(); index++) {
            if (code.isConditionalJump(index) || code.isSwitch(index)) {
                hookAt(index).ifPresent(hooks::add);
            }
        }
        return hooks;
    }

    private Optional<DecisionHook> hookAt(int index) {
        List<Integer> exits = code.exitsOf(index);
        int[] steps = exits.stream()
                .mapToInt(target -> numbering.stepOf(inlined.edge(index, target)))
                .toArray();
        int[] probes = IntStream.range(0, exits.size())
                .map(exit -> numbering.probeAt(method, index, exit))
                .toArray();
        if (!any(steps) && !any(probes)) {
            return Optional.empty();
        }
        Optional<StringSwitch> strings =
                code.isSwitch(index) && any(steps) ? StringSwitch.at(code, index) : Optional.empty();
        Operands operands = strings.isPresent() ? Operands.EQUALS : any(steps) ? operandsOf(index) : Operands.OPAQUE;
        Map<String, Integer> labels = strings.map(StringSwitch::targets).orElse(Map.of());
        List<Map.Entry<Integer, Integer>> cases = code.casesOf(index);
        int number = numbering.add(new Decision(
                testOf(index),
                operands,
                steps,
                probes,
                cases.stream().mapToInt(Map.Entry::getKey).toArray(),
                cases.stream()
                        .mapToInt(entry -> exits.indexOf(entry.getValue()))
                        .toArray(),
                labels.keySet().toArray(String[]::new),
                labels.values().stream().mapToInt(exits::indexOf).toArray()));
        int feeder = strings.map(StringSwitch::hashCall).orElse(index - 1);
        return Optional.of(
                new DecisionHook(number, index, feeder, operands, any(probes) ? Detail.COVERAGE : Detail.DISTANCES));
    }

    private static boolean any(int[] numbers) {
        return Arrays.stream(numbers).anyMatch(number -> number != Decision.NONE);
    }

    private Test testOf(int index) {
        int opcode = code.opcodeAt(index);
        if (code.isSwitch(index)) {
            return Test.SWITCH;
        }
        return TESTS.get(opcode >= Opcodes.IFNULL ? opcode - Opcodes.IFNULL : (opcode - Opcodes.IFEQ) % TESTS.size());
    }

    private Operands operandsOf(int index) {
        int opcode = code.opcodeAt(index);
        Operand top = values.before(index, 0);
        if (code.isSwitch(index)) {
            return NamedCases.at(program, code, index).isPresent() ? Operands.OPAQUE : integers(top, top);
        }
        if (opcode >= Opcodes.IF_ACMPEQ) {
            return Operands.OPAQUE;
        }
        if (opcode >= Opcodes.IF_ICMPEQ) {
            return integers(values.before(index, 1), top);
        }
        if (index > 0 && code.at(index - 1) instanceof MethodInsnNode call) {
            return SeenThrough.operandsOf(call).orElse(integers(top, top));
        }
        return switch (code.opcodeAt(index - 1)) {
            case Opcodes.LCMP -> Operands.LONG;
            case Opcodes.FCMPL, Opcodes.FCMPG -> Operands.FLOAT;
            case Opcodes.DCMPL, Opcodes.DCMPG -> Operands.DOUBLE;
            default -> integers(top, top);
        };
    }

    private static Operands integers(Operand left, Operand right) {
        if (left.isBoolean() || right.isBoolean()) {
            return Operands.OPAQUE;
        }
        return left.isChar() || right.isChar() ? Operands.CHAR : Operands.INT;
    }
}
