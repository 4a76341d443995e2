package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells the methods that nobody needs a test for. */
final class TrivialMethods {
    private static final int LONGEST = 6;

    private TrivialMethods() {}

    /** Whether a method only reads or writes one field. */
    static boolean include(Code code) {
        return code.size() <= LONGEST
                && code.instructions().stream()
                                .filter(FieldInsnNode.class::isInstance)
                                .count()
                        == 1
                && code.instructions().stream()
                        .allMatch(node -> node instanceof FieldInsnNode
                                || node instanceof VarInsnNode
                                || (node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN));
    }
}
