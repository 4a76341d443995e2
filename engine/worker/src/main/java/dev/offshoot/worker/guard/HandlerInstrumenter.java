package dev.offshoot.worker.guard;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Makes each handler that could swallow a heap or stack error report it. The JVM makes those with no call to hook. */
public final class HandlerInstrumenter {
    private static final List<String> WIDE_ENOUGH = Arrays.asList(
            "java/lang/Throwable",
            "java/lang/Error",
            "java/lang/VirtualMachineError",
            "java/lang/OutOfMemoryError",
            "java/lang/StackOverflowError");

    private HandlerInstrumenter() {}

    public static byte[] instrument(byte[] classBytes) {
        ClassNode type = new ClassNode();
        new ClassReader(classBytes).accept(type, 0);
        boolean changed = false;
        for (MethodNode method : type.methods) {
            Set<LabelNode> handlers = new HashSet<>();
            for (TryCatchBlockNode block : method.tryCatchBlocks) {
                if (WIDE_ENOUGH.contains(block.type) && handlers.add(block.handler)) {
                    report(method, block.handler);
                    changed = true;
                }
            }
        }
        if (!changed) {
            return classBytes;
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void report(MethodNode method, LabelNode handler) {
        // After the handler's frame, but before any label that a later frame may use to name a `new`.
        AbstractInsnNode last = handler;
        for (AbstractInsnNode node = handler; node.getOpcode() < 0; node = node.getNext()) {
            if (node.getType() == AbstractInsnNode.FRAME) {
                last = node;
            }
        }
        String hooks = Type.getInternalName(Exhaustion.class);
        method.instructions.insert(
                last, new MethodInsnNode(Opcodes.INVOKESTATIC, hooks, "caught", "(Ljava/lang/Throwable;)V", false));
        method.instructions.insert(last, new InsnNode(Opcodes.DUP));
        method.maxStack = Math.max(method.maxStack, 2);
    }
}
