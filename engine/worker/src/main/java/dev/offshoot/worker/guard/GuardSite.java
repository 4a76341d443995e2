package dev.offshoot.worker.guard;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Methods of one JDK class that call a hook in {@link Guards} before they do anything. */
final class GuardSite {
    /** Pushes one argument for the hook. */
    interface Operand {
        void push(MethodVisitor code);
    }

    final String owner;
    private final Pattern methods;
    private final String hook;
    private final List<Operand> operands;

    /** {@code methods} is a regular expression for the start of a method's name and descriptor. */
    GuardSite(String owner, String methods, String hook, Operand... operands) {
        this.owner = owner;
        this.methods = Pattern.compile(methods);
        this.hook = hook;
        this.operands = Arrays.asList(operands);
    }

    static Operand local(int slot) {
        return code -> code.visitVarInsn(Opcodes.ALOAD, slot);
    }

    static Operand field(Operand object, String owner, String name, String type) {
        return code -> {
            object.push(code);
            code.visitFieldInsn(Opcodes.GETFIELD, owner, name, "L" + type + ";");
        };
    }

    boolean covers(String name, String descriptor) {
        return methods.matcher(name + descriptor).lookingAt();
    }

    void callHook(MethodVisitor code) {
        StringBuilder descriptor = new StringBuilder("(");
        for (Operand operand : operands) {
            operand.push(code);
            descriptor.append("Ljava/lang/Object;");
        }
        code.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Guards.class), hook, descriptor + ")V", false);
    }
}
