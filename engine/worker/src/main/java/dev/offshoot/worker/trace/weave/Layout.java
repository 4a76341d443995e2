package dev.offshoot.worker.trace.weave;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** A method as it was before any change: its real instructions, numbered, and the operand stack before each. */
final class Layout {
    final String owner;
    final MethodNode method;
    final int localCount;
    final List<AbstractInsnNode> instructions = new ArrayList<>();

    private final List<Frame<BasicValue>> frames = new ArrayList<>();
    private final IdentityHashMap<LabelNode, Integer> labels = new IdentityHashMap<>();
    private final BitSet jumpTargets = new BitSet();
    private int lastSuperCall = -1;
    private boolean overwritesThis;

    Layout(String owner, MethodNode method) throws AnalyzerException {
        this.owner = owner;
        this.method = method;
        this.localCount = method.maxLocals;
        Frame<BasicValue>[] all = new Analyzer<>(new CreationInterpreter()).analyze(owner, method);
        int position = 0;
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LabelNode) {
                labels.put((LabelNode) node, instructions.size());
            } else if (node.getOpcode() >= 0) {
                instructions.add(node);
                frames.add(all[position]);
            }
            position++;
        }
        for (int index = 0; index < instructions.size(); index++) {
            AbstractInsnNode node = instructions.get(index);
            labelsOf(node).forEach(label -> jumpTargets.set(indexOf(label)));
            overwritesThis |= node.getOpcode() == Opcodes.ASTORE && ((VarInsnNode) node).var == 0;
            if (method.name.equals("<init>") && isSuperCall(index)) {
                lastSuperCall = index;
            }
        }
    }

    /** Gives each {@code new} a value of its own, so that its copies on the stack can be told. */
    private static final class CreationInterpreter extends BasicInterpreter {
        CreationInterpreter() {
            super(Opcodes.ASM9);
        }

        @Override
        public BasicValue newOperation(AbstractInsnNode node) throws AnalyzerException {
            return node.getOpcode() == Opcodes.NEW
                    ? new BasicValue(Type.getObjectType("new " + ((TypeInsnNode) node).desc))
                    : super.newOperation(node);
        }
    }

    static List<LabelNode> labelsOf(AbstractInsnNode node) {
        List<LabelNode> all = new ArrayList<>();
        if (node instanceof JumpInsnNode) {
            all.add(((JumpInsnNode) node).label);
        } else if (node instanceof TableSwitchInsnNode) {
            all.addAll(((TableSwitchInsnNode) node).labels);
            all.add(((TableSwitchInsnNode) node).dflt);
        } else if (node instanceof LookupSwitchInsnNode) {
            all.addAll(((LookupSwitchInsnNode) node).labels);
            all.add(((LookupSwitchInsnNode) node).dflt);
        }
        return all;
    }

    int indexOf(LabelNode label) {
        return labels.getOrDefault(label, instructions.size());
    }

    /** -1 outside the method. */
    int opcode(int index) {
        return index >= 0 && index < instructions.size()
                ? instructions.get(index).getOpcode()
                : -1;
    }

    boolean isJumpTarget(int index) {
        return jumpTargets.get(index);
    }

    boolean isReachable(int index) {
        return frames.get(index) != null;
    }

    /** The first free slot before an instruction. */
    int top(int index) {
        return localCount + frames.get(index).getStackSize();
    }

    /** The type of a number on the stack before an instruction, below the top {@code skipped} values. */
    Type typeAt(int index, int skipped) {
        Frame<BasicValue> frame = frames.get(index);
        return frame.getStack(frame.getStackSize() - 1 - skipped).getType();
    }

    /** How many values make up {@code words} words of the stack, below the top {@code skipped} values. */
    int valuesIn(int index, int skipped, int words) {
        Frame<BasicValue> frame = frames.get(index);
        int count = 0;
        for (int left = words; left > 0; count++) {
            left -= frame.getStack(frame.getStackSize() - 1 - skipped - count).getSize();
        }
        return count;
    }

    /** Whether the object that a constructor call makes is on top of the stack afterwards. */
    boolean leavesObject(int index) {
        Frame<BasicValue> frame = frames.get(index);
        int receiver = receiverOf(index);
        return receiver > 0
                && isCreated(frame.getStack(receiver))
                && frame.getStack(receiver).equals(frame.getStack(receiver - 1));
    }

    /** Whether local 0 holds the finished object after this constructor call. */
    boolean initialisesThis(int index) {
        return index == lastSuperCall && !overwritesThis;
    }

    /** Whether {@code this} may still be unfit to pass to a hook. */
    boolean isBeforeSuperCall(int index) {
        return index < lastSuperCall;
    }

    private boolean isSuperCall(int index) {
        AbstractInsnNode node = instructions.get(index);
        return node.getOpcode() == Opcodes.INVOKESPECIAL
                && ((MethodInsnNode) node).name.equals("<init>")
                && isReachable(index)
                && !isCreated(frames.get(index).getStack(receiverOf(index)));
    }

    private int receiverOf(int index) {
        return frames.get(index).getStackSize()
                - 1
                - Type.getArgumentCount(((MethodInsnNode) instructions.get(index)).desc);
    }

    private static boolean isCreated(BasicValue value) {
        return value.getType() != null && value.getType().getInternalName().startsWith("new ");
    }
}
