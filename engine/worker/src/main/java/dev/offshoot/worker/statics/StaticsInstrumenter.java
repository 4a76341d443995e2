package dev.offshoot.worker.statics;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes one of the project's classes call the hooks in {@link Statics}. It adds no member and no local variable. */
public final class StaticsInstrumenter {
    private static final int EXTRA_STACK = 3;
    private static final AtomicInteger METHODS = new AtomicInteger();

    private final ClassNode type = new ClassNode();
    private final ClassLoader loader;
    private final Map<String, Integer> fieldNumbers = new HashMap<>();

    private StaticsInstrumenter(byte[] classBytes, ClassLoader loader) {
        this.loader = loader;
        new ClassReader(classBytes).accept(type, 0);
    }

    /** The methods named in {@code bodies} are tests, and will report where they begin and end. */
    public static byte[] instrument(byte[] classBytes, ClassLoader loader, Set<String> bodies) {
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            try {
                return new StaticsInstrumenter(classBytes, loader).instrumentAllBut(tooLarge, bodies);
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    return classBytes;
                }
            } catch (ClassTooLargeException e) {
                return classBytes;
            }
        }
    }

    private byte[] instrumentAllBut(Set<String> skipped, Set<String> bodies) {
        Statics.ANATOMY.addProjectClass(type.name);
        for (MethodNode method : type.methods) {
            if (method.instructions.size() == 0 || skipped.contains(method.name + method.desc)) {
                continue;
            }
            method.maxStack += EXTRA_STACK;
            if (method.name.equals("<clinit>")) {
                bracket(method, code(hook("initializerBegins", "()V")), "initializerEnds");
                continue;
            }
            reportAccesses(method);
            if (bodies.contains(method.name) && (method.access & Opcodes.ACC_STATIC) == 0) {
                InsnList begin = code(new VarInsnNode(Opcodes.ALOAD, 0), hook("bodyBegins", "(Ljava/lang/Object;)V"));
                bracket(method, begin, "bodyEnds");
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private void reportAccesses(MethodNode method) {
        AbstractInsnNode[] original = method.instructions.toArray();
        SideEffects effects = new SideEffects(method);
        int number = METHODS.incrementAndGet();
        // All decided before the first insertion, which would shift the code that is being read.
        InsnList[] asides = new InsnList[original.length];
        boolean anyAside = false;
        for (int index = 0; index < original.length; index++) {
            asides[index] = aside(original[index], index, effects, number);
            anyAside |= asides[index].size() > 0;
        }
        boolean usesOwnState = false;
        for (int index = 0; index < original.length; index++) {
            AbstractInsnNode node = original[index];
            if (node instanceof FieldInsnNode && mayChange((FieldInsnNode) node)) {
                usesOwnState |= node.getOpcode() == Opcodes.GETFIELD || node.getOpcode() == Opcodes.PUTFIELD;
                reportTouch(method.instructions, (FieldInsnNode) node);
            }
            if (asides[index].size() > 0) {
                method.instructions.insertBefore(node, asides[index]);
                if (effects.isCommand()) {
                    method.instructions.insert(node, settle(number));
                }
            } else if (anyAside && SideEffects.isReturn(node)) {
                method.instructions.insertBefore(node, settle(number));
            }
        }
        if (usesOwnState && (type.access & Opcodes.ACC_ENUM) != 0 && (method.access & Opcodes.ACC_STATIC) == 0) {
            touchConstants(method);
        }
    }

    private void reportTouch(InsnList code, FieldInsnNode access) {
        if (access.getOpcode() == Opcodes.GETSTATIC) {
            code.insert(access, touch(access.owner, access.name));
        } else if (access.getOpcode() == Opcodes.PUTSTATIC) {
            // The read initializes the class, as the write was about to.
            code.insertBefore(access, new FieldInsnNode(Opcodes.GETSTATIC, access.owner, access.name, access.desc));
            code.insertBefore(access, new InsnNode(isWide(access) ? Opcodes.POP2 : Opcodes.POP));
            code.insertBefore(access, touch(access.owner, access.name));
        }
    }

    /** {@code valueOf} hands out an enum's constants without reading any of its fields. */
    private void touchConstants(MethodNode method) {
        for (FieldNode field : type.fields) {
            if (field.name.endsWith("$VALUES") && !method.name.equals("<init>")) {
                method.instructions.insert(touch(type.name, field.name));
            }
        }
    }

    /** The code that announces a side effect, which is none if the instruction is no such thing. */
    private InsnList aside(AbstractInsnNode node, int index, SideEffects effects, int method) {
        InsnList code = new InsnList();
        if (node.getOpcode() == Opcodes.PUTSTATIC || node.getOpcode() == Opcodes.PUTFIELD) {
            FieldInsnNode write = (FieldInsnNode) node;
            if (mayChange(write) && (effects.isLazy(write, index) || effects.isCount(write, index))) {
                code.add(
                        node.getOpcode() == Opcodes.PUTSTATIC
                                ? code(new InsnNode(Opcodes.ACONST_NULL))
                                : copyFromUnder(isWide(write) ? 2 : 1));
                code.add(new LdcInsnNode(numberOf(write.owner, write.name)));
                code.add(code(new LdcInsnNode(method), hook("fieldAside", "(Ljava/lang/Object;II)V")));
            }
            return code;
        }
        if (node instanceof MethodInsnNode && effects.isCount((MethodInsnNode) node)) {
            code.add(new InsnNode(Opcodes.DUP));
        } else if ((node instanceof MethodInsnNode && effects.isMemo((MethodInsnNode) node))
                || (node.getOpcode() == Opcodes.AASTORE && effects.isMemo(index))) {
            code.add(copyFromUnder(2));
        } else {
            return code;
        }
        code.add(code(new LdcInsnNode(method), hook("contentsAside", "(Ljava/lang/Object;I)V")));
        return code;
    }

    /** Calls a hook on the way in, and another on every way out. */
    private void bracket(MethodNode method, InsnList begin, String end) {
        for (AbstractInsnNode node : method.instructions.toArray()) {
            if (SideEffects.isReturn(node)) {
                method.instructions.insertBefore(node, hook(end, "()V"));
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        begin.add(start);
        method.instructions.insert(begin);
        method.instructions.add(handler);
        if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
            method.instructions.add(
                    new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        }
        method.instructions.add(code(hook(end, "()V"), new InsnNode(Opcodes.ATHROW)));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    /** Not reads of plain values, and not the fields of the JDK or those that compilers and agents add. */
    private static boolean mayChange(FieldInsnNode access) {
        if (access.owner.startsWith("java/") || (access.name.startsWith("$") && !access.name.equals("$VALUES"))) {
            return false;
        }
        return access.getOpcode() == Opcodes.PUTSTATIC
                || access.getOpcode() == Opcodes.PUTFIELD
                || (access.desc.length() > 1
                        && !Values.isValueType(Type.getType(access.desc).getClassName()));
    }

    private int numberOf(String owner, String name) {
        return fieldNumbers.computeIfAbsent(
                owner + "." + name, key -> Statics.register(new FieldUse(owner, name, loader)));
    }

    private InsnList touch(String owner, String name) {
        return code(new LdcInsnNode(numberOf(owner, name)), hook("touch", "(I)V"));
    }

    private static InsnList settle(int method) {
        return code(new LdcInsnNode(method), hook("settle", "(I)V"));
    }

    /** Pushes the reference that lies under one or two slots of the stack. */
    private static InsnList copyFromUnder(int slots) {
        return slots == 1
                ? code(new InsnNode(Opcodes.DUP2), new InsnNode(Opcodes.POP))
                : code(new InsnNode(Opcodes.DUP2_X1), new InsnNode(Opcodes.POP2), new InsnNode(Opcodes.DUP_X2));
    }

    private static boolean isWide(FieldInsnNode access) {
        return Type.getType(access.desc).getSize() == 2;
    }

    private static MethodInsnNode hook(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Statics.class), name, descriptor, false);
    }

    private static InsnList code(AbstractInsnNode... nodes) {
        InsnList code = new InsnList();
        for (AbstractInsnNode node : nodes) {
            code.add(node);
        }
        return code;
    }
}
