package dev.offshoot.worker.trace.weave;

import dev.offshoot.worker.trace.jdk.Models;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** The guard of a pattern. When it fails, javac stores the number of the next case and jumps back to the switch. */
final class Guard {
    /** From the jump's target, over the loads of the two arguments, to the call that finds the case. */
    private static final int TARGET_TO_CALL = 2;

    private static final int LONGEST = 100;

    final int switchIndex;
    final int caseNumber;
    final int jumpBack;

    private Guard(int switchIndex, int caseNumber, int jumpBack) {
        this.switchIndex = switchIndex;
        this.caseNumber = caseNumber;
        this.jumpBack = jumpBack;
    }

    /** The guard that a branch is part of, if any. */
    static @Nullable Guard around(Layout layout, int branch) {
        for (int index = branch + 1; index < branch + LONGEST; index++) {
            Guard guard = endingAt(layout, index);
            if (guard != null) {
                return guard.start(layout) <= branch ? guard : null;
            }
        }
        return null;
    }

    private static @Nullable Guard endingAt(Layout layout, int index) {
        if (layout.opcode(index) != Opcodes.GOTO || layout.opcode(index - 1) != Opcodes.ISTORE) {
            return null;
        }
        int call = layout.indexOf(((JumpInsnNode) layout.instructions.get(index)).label) + TARGET_TO_CALL;
        boolean retries = call < index
                && layout.opcode(call) == Opcodes.INVOKEDYNAMIC
                && ((InvokeDynamicInsnNode) layout.instructions.get(call))
                        .bsm
                        .getOwner()
                        .equals(Models.PATTERN_SWITCH)
                && StringSwitch.isSwitch(layout.opcode(call + 1));
        return retries ? new Guard(call + 1, StringSwitch.numberAt(layout, index - 2) - 1, index) : null;
    }

    /** Where its case begins. */
    private int start(Layout layout) {
        return Layout.labelsOf(layout.instructions.get(switchIndex)).stream()
                .mapToInt(layout::indexOf)
                .filter(target -> target < jumpBack)
                .max()
                .orElse(jumpBack);
    }
}
