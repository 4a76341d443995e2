package dev.offshoot.worker.trace.weave;

import dev.offshoot.worker.trace.hook.Frame;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Instructions to insert. They never jump, so that the method's stack map frames stay as they are. */
final class Snippet {
    static final String OBJECT = "Ljava/lang/Object;";
    static final String FRAME = Type.getDescriptor(Frame.class);

    final InsnList list = new InsnList();

    private final MethodNode method;
    private final int frameLocal;

    Snippet(Layout layout) {
        this.method = layout.method;
        this.frameLocal = layout.localCount;
    }

    Snippet op(int opcode) {
        list.add(new InsnNode(opcode));
        return this;
    }

    Snippet local(int opcode, int local) {
        list.add(new VarInsnNode(opcode, local));
        return this;
    }

    Snippet push(int value) {
        if (value >= -1 && value <= 5) {
            return op(Opcodes.ICONST_0 + value);
        }
        if (value == (short) value) {
            list.add(new IntInsnNode(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value));
        } else {
            list.add(new LdcInsnNode(value));
        }
        return this;
    }

    /** Calls a method of the frame that takes only ints. */
    void frame(String name, int... arguments) {
        local(Opcodes.ALOAD, frameLocal);
        StringBuilder descriptor = new StringBuilder("(");
        for (int argument : arguments) {
            push(argument);
            descriptor.append('I');
        }
        invoke(Opcodes.INVOKEVIRTUAL, Frame.class, name, descriptor + ")V");
    }

    /** Calls a hook with the operands that are on the stack, the frame, and some ints and strings. */
    void hook(Class<?> owner, String name, String operands, Object... arguments) {
        local(Opcodes.ALOAD, frameLocal);
        StringBuilder descriptor = new StringBuilder("(").append(operands).append(FRAME);
        for (Object argument : arguments) {
            if (argument instanceof Integer) {
                push((Integer) argument);
                descriptor.append('I');
            } else {
                list.add(new LdcInsnNode(argument));
                descriptor.append("Ljava/lang/String;");
            }
        }
        invoke(Opcodes.INVOKESTATIC, owner, name, descriptor + ")V");
    }

    Snippet invoke(int opcode, Class<?> owner, String name, String descriptor) {
        list.add(new MethodInsnNode(opcode, Type.getInternalName(owner), name, descriptor, false));
        return this;
    }

    /** Moves values of these types from the stack into scratch locals, and gives the locals. */
    int[] spill(Type... types) {
        int[] locals = new int[types.length];
        int next = frameLocal + 1;
        for (int index = 0; index < types.length; index++) {
            locals[index] = next;
            next += types[index].getSize();
        }
        method.maxLocals = Math.max(method.maxLocals, next);
        for (int index = types.length - 1; index >= 0; index--) {
            local(types[index].getOpcode(Opcodes.ISTORE), locals[index]);
        }
        return locals;
    }

    Snippet reload(int[] locals, Type... types) {
        for (int index = 0; index < types.length; index++) {
            local(types[index].getOpcode(Opcodes.ILOAD), locals[index]);
        }
        return this;
    }
}
