package dev.offshoot.worker.trace.weave;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The first half of javac's switch on a string: by hash code and {@code equals} to the number of a case. */
final class StringSwitch {
    /** From the label's constant, over {@code equals} and its jump, to the constant that numbers the case. */
    private static final int LABEL_TO_NUMBER = 3;

    final int stringLocal;
    final int caseLocal;
    final String[] labels;

    /** The instruction that loads the number for the second switch. */
    final int end;

    private StringSwitch(int stringLocal, int caseLocal, String[] labels, int end) {
        this.stringLocal = stringLocal;
        this.caseLocal = caseLocal;
        this.labels = labels;
        this.end = end;
    }

    /** The switch whose string this instruction loads in order to hash it, if there is one. */
    static @Nullable StringSwitch at(Layout layout, int start) {
        if (layout.opcode(start - 2) != Opcodes.ICONST_M1
                || layout.opcode(start - 1) != Opcodes.ISTORE
                || layout.opcode(start) != Opcodes.ALOAD
                || !calls(layout, start + 1, "hashCode")
                || !isSwitch(layout.opcode(start + 2))) {
            return null;
        }
        LabelNode[] ways = Layout.labelsOf(layout.instructions.get(start + 2)).toArray(new LabelNode[0]);
        int end = layout.indexOf(ways[ways.length - 1]);
        if (end <= start || layout.opcode(end) != Opcodes.ILOAD || !isSwitch(layout.opcode(end + 1))) {
            return null;
        }
        Map<Integer, String> cases = new TreeMap<>();
        for (int index = start + 3; index + LABEL_TO_NUMBER < end; index++) {
            AbstractInsnNode node = layout.instructions.get(index);
            if (node instanceof LdcInsnNode && calls(layout, index + 1, "equals")) {
                cases.put(numberAt(layout, index + LABEL_TO_NUMBER), String.valueOf(((LdcInsnNode) node).cst));
            }
        }
        String[] labels = new String[cases.size()];
        Arrays.setAll(labels, cases::get);
        return Arrays.asList(labels).contains(null)
                ? null
                : new StringSwitch(localAt(layout, start), localAt(layout, start - 1), labels, end);
    }

    static boolean isSwitch(int opcode) {
        return opcode == Opcodes.LOOKUPSWITCH || opcode == Opcodes.TABLESWITCH;
    }

    private static boolean calls(Layout layout, int index, String name) {
        if (layout.opcode(index) != Opcodes.INVOKEVIRTUAL) {
            return false;
        }
        MethodInsnNode call = (MethodInsnNode) layout.instructions.get(index);
        return call.owner.equals("java/lang/String") && call.name.equals(name);
    }

    static int numberAt(Layout layout, int index) {
        AbstractInsnNode node = layout.instructions.get(index);
        return node instanceof IntInsnNode ? ((IntInsnNode) node).operand : node.getOpcode() - Opcodes.ICONST_0;
    }

    private static int localAt(Layout layout, int index) {
        return ((VarInsnNode) layout.instructions.get(index)).var;
    }
}
