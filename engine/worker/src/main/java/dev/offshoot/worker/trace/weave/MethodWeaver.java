package dev.offshoot.worker.trace.weave;

import dev.offshoot.worker.trace.hook.Branches;
import dev.offshoot.worker.trace.hook.Calls;
import dev.offshoot.worker.trace.hook.Frame;
import dev.offshoot.worker.trace.hook.Registry;
import dev.offshoot.worker.trace.hook.TracedMethod;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Gives one method a shadow frame, and each of its instructions a hook. */
public final class MethodWeaver {
    /** The most words that a snippet puts on the stack. */
    private static final int EXTRA_STACK = 8;

    private final Layout layout;
    private final MethodNode method;

    private MethodWeaver(Layout layout) {
        this.layout = layout;
        this.method = layout.method;
    }

    /** Changes a method that was read with expanded frames. One that cannot be analysed is left as it is. */
    public static void weave(String owner, MethodNode method) {
        if (method.instructions.size() == 0) {
            return;
        }
        Layout layout;
        try {
            layout = new Layout(owner, method);
        } catch (AnalyzerException e) {
            return;
        }
        new MethodWeaver(layout).weave();
    }

    private void weave() {
        method.maxLocals++;
        if (method.name.equals("<clinit>")) {
            weaveReturns();
        } else {
            weaveInstructions();
        }
        weaveEntry();
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof FrameNode) {
                addFrameLocal((FrameNode) node);
            }
        }
        method.maxStack += EXTRA_STACK;
    }

    /** No hole reaches a class initialiser. It has a frame only to keep the call that it interrupts. */
    private void weaveReturns() {
        for (AbstractInsnNode node : layout.instructions) {
            if (node.getOpcode() == Opcodes.RETURN) {
                Snippet before = new Snippet(layout);
                before.hook(Calls.class, "leave", "");
                method.instructions.insertBefore(node, before.list);
            }
        }
    }

    private void weaveInstructions() {
        Regions regions = new Regions(layout);
        BitSet handlers = new BitSet();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            handlers.set(layout.indexOf(block.handler));
        }
        for (int index = 0; index < layout.instructions.size(); index++) {
            if (!layout.isReachable(index)) {
                continue;
            }
            AbstractInsnNode node = layout.instructions.get(index);
            Snippet before = new Snippet(layout);
            Snippet after = new Snippet(layout);
            if (handlers.get(index)) {
                // A stack map frame names a new object by the offset of its instruction, so nothing may precede one.
                (node.getOpcode() == Opcodes.NEW ? after : before).frame("caught", layout.localCount);
            }
            StringSwitch strings = StringSwitch.at(layout, index);
            if (strings == null) {
                new InstructionWeaver(layout, regions, index, before, after).weave();
            } else {
                before.local(Opcodes.ALOAD, strings.stringLocal);
                int labels = Registry.add(strings.labels);
                before.hook(Branches.class, "findCase", Snippet.OBJECT, strings.stringLocal, strings.caseLocal, labels);
                index = strings.end - 1;
            }
            method.instructions.insertBefore(node, before.list);
            method.instructions.insert(node, after.list);
        }
    }

    private void weaveEntry() {
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        Type[] parameters = Type.getArgumentTypes(method.desc);
        int first = isStatic ? 0 : 1;
        int[] slots = new int[first + parameters.length];
        int next = first;
        for (int index = 0; index < parameters.length; index++) {
            slots[first + index] = next;
            next += parameters[index].getSize();
        }
        Snippet entry = new Snippet(layout);
        if (isStatic || method.name.equals("<init>")) {
            entry.op(Opcodes.ACONST_NULL);
        } else {
            entry.local(Opcodes.ALOAD, 0);
        }
        int slotCount = layout.localCount + method.maxStack + 1;
        entry.push(Registry.add(new TracedMethod(layout.owner, method.name + method.desc, slots, slotCount)))
                .invoke(Opcodes.INVOKESTATIC, Calls.class, "enter", "(" + Snippet.OBJECT + "I)" + Snippet.FRAME)
                .local(Opcodes.ASTORE, layout.localCount);
        method.instructions.insert(entry.list);
    }

    private void addFrameLocal(FrameNode frame) {
        List<Object> locals = new ArrayList<>(frame.local);
        int used = 0;
        for (Object local : locals) {
            used += Opcodes.LONG.equals(local) || Opcodes.DOUBLE.equals(local) ? 2 : 1;
        }
        for (; used < layout.localCount; used++) {
            locals.add(Opcodes.TOP);
        }
        locals.add(Type.getInternalName(Frame.class));
        frame.local = locals;
    }
}
