package dev.offshoot.core.bytecode;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Tells where the operands of a method's instructions came from. The method must not change while this is in use. */
public final class StackValues {
    private final Code code;
    private final List<@Nullable Frame<SourceValue>> frames;

    public StackValues(String owner, Code code) {
        this.code = code;
        this.frames = analyse(owner, code);
    }

    private static List<@Nullable Frame<SourceValue>> analyse(String owner, Code code) {
        try {
            return Arrays.asList(new Analyzer<>(new StackSources()).analyze(owner, code.method()));
        } catch (AnalyzerException | LimitExceededException e) {
            // Names and types only refine descriptions and samples, so odd code does without.
            return List.of();
        }
    }

    /** The value that is {@code depth} below the top of the stack when an instruction starts. */
    public Operand before(int index, int depth) {
        Frame<SourceValue> frame =
                frames.isEmpty() ? null : frames.get(code.method().instructions.indexOf(code.at(index)));
        if (frame == null) {
            return Operand.UNKNOWN;
        }
        Set<AbstractInsnNode> producers = frame.getStack(frame.getStackSize() - 1 - depth).insns;
        return producers.size() == 1 ? resultOf(producers.iterator().next()) : Operand.UNKNOWN;
    }

    private Operand resultOf(AbstractInsnNode node) {
        if (node instanceof VarInsnNode load) {
            return local(load);
        }
        if (node instanceof FieldInsnNode field) {
            return new Operand(field.name, field.desc, null);
        }
        if (node instanceof MethodInsnNode call) {
            String arguments = Type.getArgumentCount(call.desc) == 0 ? "()" : "(...)";
            return new Operand(
                    call.name + arguments, Type.getReturnType(call.desc).getDescriptor(), null);
        }
        return switch (node.getOpcode()) {
            case Opcodes.ARRAYLENGTH -> new Operand("length", "I", null);
            case Opcodes.INSTANCEOF -> new Operand("instanceof", "Z", null);
            case Opcodes.CALOAD, Opcodes.I2C -> new Operand(null, "C", null);
            case Opcodes.IALOAD, Opcodes.IADD, Opcodes.ISUB, Opcodes.IMUL, Opcodes.IDIV, Opcodes.IREM ->
                new Operand(null, "I", null);
            case Opcodes.I2L, Opcodes.I2F, Opcodes.I2D, Opcodes.L2D, Opcodes.F2D -> before(code.indexOf(node), 0);
            default -> new Operand(null, null, constantOf(node));
        };
    }

    private Operand local(VarInsnNode load) {
        int index = code.indexOf(load);
        List<LocalVariableNode> variables = code.method().localVariables;
        for (LocalVariableNode variable : variables == null ? List.<LocalVariableNode>of() : variables) {
            if (variable.index == load.var
                    && code.indexOf(variable.start) <= index
                    && index < code.indexOf(variable.end)) {
                return new Operand(variable.name, variable.desc, null);
            }
        }
        return Operand.UNKNOWN;
    }

    /** Sees through {@code dup}, and forgets who wrote each local: tracking that is quadratic in a long method. */
    private static final class StackSources extends SourceInterpreter {
        StackSources() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode node, SourceValue value) {
            if (!(node instanceof VarInsnNode)) {
                return value;
            }
            return node.getOpcode() >= Opcodes.ISTORE ? new SourceValue(value.size) : super.copyOperation(node, value);
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode node, SourceValue value) {
            return node.getOpcode() == Opcodes.IINC ? value : super.unaryOperation(node, value);
        }
    }

    /** The number, string or class that an instruction pushes, if it pushes a literal. */
    public static @Nullable Object constantOf(AbstractInsnNode node) {
        int opcode = node.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return opcode - Opcodes.ICONST_0;
        }
        return switch (opcode) {
            case Opcodes.LCONST_0, Opcodes.LCONST_1 -> (long) (opcode - Opcodes.LCONST_0);
            case Opcodes.FCONST_0, Opcodes.FCONST_1, Opcodes.FCONST_2 -> (float) (opcode - Opcodes.FCONST_0);
            case Opcodes.DCONST_0, Opcodes.DCONST_1 -> (double) (opcode - Opcodes.DCONST_0);
            case Opcodes.BIPUSH, Opcodes.SIPUSH -> ((IntInsnNode) node).operand;
            case Opcodes.LDC -> ((LdcInsnNode) node).cst;
            default -> null;
        };
    }
}
