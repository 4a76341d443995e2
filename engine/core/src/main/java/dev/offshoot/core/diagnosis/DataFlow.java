package dev.offshoot.core.diagnosis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Within one method, which instructions produce the operands of which. */
final class DataFlow extends SourceInterpreter {
    private final Map<AbstractInsnNode, Set<AbstractInsnNode>> inputs = new HashMap<>();
    private final MethodNode method;
    private List<@Nullable Frame<SourceValue>> frames = List.of();

    private DataFlow(MethodNode method) {
        super(Opcodes.ASM9);
        this.method = method;
    }

    static DataFlow of(String owner, MethodNode method) {
        var flow = new DataFlow(method);
        try {
            flow.frames = Arrays.asList(new Analyzer<>(flow).analyze(owner, method));
        } catch (AnalyzerException e) {
            // Code that the analyser cannot follow gives no clues; the search goes on without them.
            flow.inputs.clear();
        }
        return flow;
    }

    /** In the order of the code. */
    List<AbstractInsnNode> inputsOf(AbstractInsnNode instruction) {
        return ordered(inputs.getOrDefault(instruction, Set.of()));
    }

    /** What produces one operand; 0 is the top of the stack. */
    List<AbstractInsnNode> operand(AbstractInsnNode instruction, int fromTop) {
        int index = method.instructions.indexOf(instruction);
        Frame<SourceValue> frame = index < frames.size() ? frames.get(index) : null;
        return frame == null || fromTop >= frame.getStackSize()
                ? List.of()
                : ordered(frame.getStack(frame.getStackSize() - 1 - fromTop).insns);
    }

    /** The position of the parameter in a local variable's slot; -1 for {@code this} and for other locals. */
    int parameterIn(int slot) {
        int at = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        Type[] parameters = Type.getArgumentTypes(method.desc);
        for (int i = 0; i < parameters.length; at += parameters[i++].getSize()) {
            if (at == slot) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
        record(instruction, List.of(value));
        return super.copyOperation(instruction, value);
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
        record(instruction, List.of(value));
        return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue left, SourceValue right) {
        record(instruction, List.of(left, right));
        return super.binaryOperation(instruction, left, right);
    }

    @Override
    public SourceValue ternaryOperation(
            AbstractInsnNode instruction, SourceValue array, SourceValue index, SourceValue value) {
        record(instruction, List.of(array, index, value));
        return super.ternaryOperation(instruction, array, index, value);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
        record(instruction, values);
        if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
            // A constructor takes a copy of the new object, and leaves what it was given in the original.
            values.get(0).insns.stream()
                    .flatMap(copy -> inputsOf(copy).stream())
                    .filter(origin -> origin.getOpcode() == Opcodes.NEW)
                    .forEach(origin -> record(origin, values.subList(1, values.size())));
        }
        return super.naryOperation(instruction, values);
    }

    private void record(AbstractInsnNode instruction, List<? extends SourceValue> values) {
        values.forEach(value ->
                inputs.computeIfAbsent(instruction, key -> new HashSet<>()).addAll(value.insns));
    }

    private List<AbstractInsnNode> ordered(Set<AbstractInsnNode> instructions) {
        return instructions.stream()
                .sorted(Comparator.comparingInt(method.instructions::indexOf))
                .toList();
    }
}
