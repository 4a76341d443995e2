package dev.offshoot.core.instrument;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.Inlined;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.worker.probe.Decision;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Adds hooks to one method. Nearly everything added is straight-line code that leaves the stack and the locals as it found
 * them, so the compiler's frames stay valid and no class has to be loaded to compute new ones.
 */
final class MethodInstrumenter {
    private final Numbering numbering;
    private final MethodRef ref;
    private final List<DecisionHook> decisions;

    MethodInstrumenter(Program program, Numbering numbering, MethodRef ref) {
        this.numbering = numbering;
        this.ref = ref;
        decisions = numbering.isHooked(ref) ? new DecisionPlanner(program, numbering, ref).plan() : List.of();
    }

    /** Changes a freshly read method, and returns it or its replacement. */
    MethodNode instrument(ClassNode owner, MethodNode original, Detail detail) {
        if (detail == Detail.UNTOUCHED || original.instructions.size() == 0) {
            return original;
        }
        boolean hooked = detail.includes(Detail.COVERAGE) && numbering.isHooked(ref);
        MethodNode method = hooked ? Inlined.inline(original) : original;
        Code code = new Code(method);
        var mutants =
                new MutantHooks(owner, code, detail.includes(Detail.DISTANCES) ? numbering.mutantsIn(ref) : List.of());
        if (!ref.name().equals("<clinit>")) {
            addFuel(code);
        }
        method.instructions.insert(HookCalls.call("enter", "(I)V", numbering.idOf(ref)));
        if (hooked) {
            addProbes(code);
            decisions.stream().filter(hook -> detail.includes(hook.detail())).forEach(hook -> hook.insertInto(code));
        }
        mutants.insert();
        method.maxStack += Math.max(HookCalls.EXTRA_STACK, MutantHooks.EXTRA_STACK);
        return method;
    }

    private static void addFuel(Code code) {
        InsnList instructions = code.method().instructions;
        instructions.insert(HookCalls.burn());
        for (int index = 0; index < code.size(); index++) {
            int from = index;
            if (code.exitsOf(index).stream().anyMatch(target -> target <= from)) {
                instructions.insertBefore(code.at(index), HookCalls.burn());
            }
        }
    }

    /** The probes on the exits of a jump or switch are fired by its {@link DecisionHook}. */
    private void addProbes(Code code) {
        InsnList instructions = code.method().instructions;
        for (int index = 0; index < code.size(); index++) {
            int probe = numbering.probeAt(ref, index, 0);
            if (probe == Decision.NONE || code.isConditionalJump(index) || code.isSwitch(index)) {
                continue;
            }
            AbstractInsnNode node = code.at(index);
            InsnList call = HookCalls.call("probe", "(I)V", probe);
            if (node.getOpcode() == Opcodes.GOTO || code.exitsOf(index).isEmpty()) {
                instructions.insertBefore(node, call);
            } else {
                if (node.getOpcode() == Opcodes.MONITORENTER) {
                    call.insert(widenTryBlocks(code, node));
                }
                instructions.insert(node, call);
            }
        }
    }

    /** A call between taking a lock and the try block that releases it would stop the JIT compiling the method. */
    private static LabelNode widenTryBlocks(Code code, AbstractInsnNode monitorEnter) {
        LabelNode start = new LabelNode();
        for (AbstractInsnNode next = monitorEnter.getNext(); next.getOpcode() < 0; next = next.getNext()) {
            for (TryCatchBlockNode block : code.method().tryCatchBlocks) {
                if (block.start.equals(next)) {
                    block.start = start;
                }
            }
        }
        return start;
    }
}
