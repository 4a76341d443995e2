package dev.offshoot.core.instrument;

import dev.offshoot.worker.probe.Fuel;
import dev.offshoot.worker.probe.Hooks;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The instructions that call the worker's hooks. */
final class HookCalls {
    /** The most that any call needs on top of the stack: two copied operands and a number. */
    static final int EXTRA_STACK = 3;

    static final String TWO_OBJECTS = "(Ljava/lang/Object;Ljava/lang/Object;I)V";

    private HookCalls() {}

    /** Runs some operand-free instructions, pushes a number, and calls a method of {@link Hooks}. */
    static InsnList call(String hook, String descriptor, int number, int... opcodes) {
        MethodNode buffer = new MethodNode();
        for (int opcode : opcodes) {
            buffer.visitInsn(opcode);
        }
        new InstructionAdapter(buffer).iconst(number);
        buffer.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Hooks.class), hook, descriptor, false);
        return buffer.instructions;
    }

    static AbstractInsnNode burn() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), "burn", "()V", false);
    }
}
