package dev.offshoot.worker.trace.weave;

import dev.offshoot.worker.trace.hook.Region;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds what a branch controls from the order in which compilers lay code out. A wrong guess only blurs a hint. */
final class Regions {
    private final Layout layout;
    private final int[] farthestTarget;
    private final BitSet counters = new BitSet();
    private final BitSet controlled = new BitSet();

    Regions(Layout layout) {
        this.layout = layout;
        this.farthestTarget = new int[layout.instructions.size()];
        for (int index = 0; index < farthestTarget.length; index++) {
            AbstractInsnNode node = layout.instructions.get(index);
            for (LabelNode label : Layout.labelsOf(node)) {
                farthestTarget[index] = Math.max(farthestTarget[index], layout.indexOf(label));
            }
            controlled.set(index + 1, Math.max(index + 1, farthestTarget[index]));
            if (node instanceof IincInsnNode) {
                counters.set(((IincInsnNode) node).var);
            }
        }
    }

    Region of(int branch) {
        int end = farthestTarget[branch];
        boolean returns = false;
        BitSet flags = new BitSet();
        for (int index = branch + 1; index < end; index++) {
            end = Math.max(end, farthestTarget[index]);
            int opcode = layout.opcode(index);
            returns |= opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN;
            if (setsFlag(index)) {
                flags.set(((VarInsnNode) layout.instructions.get(index)).var);
            }
        }
        return new Region(branch, end, returns, flags.stream().toArray());
    }

    /** Whether an instruction pushes a constant that stands for the way that a branch went. */
    boolean isChosen(int index) {
        int next = layout.opcode(index + 1);
        return controlled.get(index)
                && isConstant(index)
                && (next == Opcodes.GOTO
                        || next == Opcodes.PUTFIELD
                        || next == Opcodes.PUTSTATIC
                        || layout.isJumpTarget(index + 1)
                        || setsFlag(index + 1));
    }

    private boolean setsFlag(int index) {
        int opcode = layout.opcode(index);
        return (opcode == Opcodes.ISTORE || opcode == Opcodes.ASTORE)
                && isConstant(index - 1)
                && !counters.get(((VarInsnNode) layout.instructions.get(index)).var);
    }

    private boolean isConstant(int index) {
        int opcode = layout.opcode(index);
        return (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.LDC) || opcode == Opcodes.GETSTATIC;
    }
}
