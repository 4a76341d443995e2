package dev.offshoot.core.instrument;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Mutation.Operator;
import dev.offshoot.worker.probe.Mutants;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Builds all of a method's mutants into it at once, each behind a switch. To try one then costs a run, where swapping
 * the class would cost tens of milliseconds.
 */
final class MutantHooks {
    /** Two operands and four numbers. */
    static final int EXTRA_STACK = 6;

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final int TESTS = 6;

    private final Code code;
    private final Map<Integer, List<Goal>> byInstruction = new TreeMap<>();
    private final Frames frames;

    /** @param code with nothing added to it yet */
    MutantHooks(ClassNode owner, Code code, List<Goal> mutants) {
        this.code = code;
        mutants.forEach(goal -> goal.mutant()
                .instructions()
                .forEach(index -> byInstruction
                        .computeIfAbsent(index, key -> new ArrayList<>())
                        .add(goal)));
        frames = new Frames(
                owner,
                code.method(),
                byInstruction.keySet().stream()
                        .map(code::at)
                        .filter(MethodInsnNode.class::isInstance)
                        .toList());
    }

    /** Comes last: the other hooks must see the instructions as they were. */
    void insert() {
        byInstruction.forEach((index, goals) -> {
            if (code.at(index) instanceof JumpInsnNode jump) {
                int before = code.opcodeAt(index - 1);
                onJump(jump, goals, before >= Opcodes.LCMP && before <= Opcodes.DCMPG);
            } else {
                goals.forEach(goal -> on(code.at(index), goal));
            }
        });
    }

    private void onJump(JumpInsnNode jump, List<Goal> goals, boolean wide) {
        int opcode = jump.getOpcode();
        before(jump, out -> {
            if (opcode >= Opcodes.IFNULL) {
                out.aconst(null);
            } else if (opcode < Opcodes.IF_ICMPEQ) {
                out.iconst(0);
            }
            out.iconst(opcode >= Opcodes.IFNULL ? opcode - Opcodes.IFNULL : (opcode - Opcodes.IFEQ) % TESTS);
            out.iconst(indexOf(Operator.NEGATED_CONDITION, goals));
            if (opcode >= Opcodes.IF_ACMPEQ) {
                call(out, "jumps", "(" + OBJECT + OBJECT + "II)Z");
            } else {
                out.iconst(indexOf(Operator.BOUNDARY, goals));
                out.iconst(wide ? 1 : 0);
                call(out, "jumps", "(IIIIIZ)Z");
            }
        });
        jump.setOpcode(Opcodes.IFNE);
    }

    private void on(AbstractInsnNode node, Goal goal) {
        int variant = goal.mutant().variant();
        switch (goal.mutant().operator()) {
            case MATH ->
                replace(node, out -> {
                    int opcode = node.getOpcode();
                    String type =
                            String.valueOf("IJFD".charAt((opcode - Opcodes.IADD) % (opcode < Opcodes.INEG ? 4 : 2)));
                    boolean shifts = opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR;
                    out.iconst(variant);
                    out.iconst(goal.index());
                    call(out, "math", "(" + type + (shifts ? "I" : type) + "II)" + type);
                });
            case INCREMENT ->
                replace(node, out -> {
                    var step = (IincInsnNode) node;
                    out.load(step.var, Type.INT_TYPE);
                    out.iconst(step.incr);
                    out.iconst(-step.incr);
                    either(out, Type.INT_TYPE, goal);
                    out.add(Type.INT_TYPE);
                    out.store(step.var, Type.INT_TYPE);
                });
            case NEGATION ->
                after(node, out -> {
                    Type type = Type.getType(String.valueOf("IJFD".charAt(node.getOpcode() - Opcodes.INEG)));
                    out.visitInsn(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
                    out.neg(type);
                    either(out, type, goal);
                });
            case PRIMITIVE_RETURN ->
                before(node, out -> {
                    int kind = node.getOpcode() - Opcodes.IRETURN;
                    out.visitInsn(
                            List.of(Opcodes.ICONST_0 + variant, Opcodes.LCONST_0, Opcodes.FCONST_0, Opcodes.DCONST_0)
                                    .get(kind));
                    either(out, Type.getType(String.valueOf("IJFD".charAt(kind))), goal);
                });
            case OBJECT_RETURN ->
                before(node, out -> {
                    out.iconst(variant);
                    out.iconst(goal.index());
                    call(out, "returns", "(" + OBJECT + "II)" + OBJECT);
                    out.checkcast(Type.getReturnType(code.method().desc));
                });
            case VOID_CALL -> frames.around(node).ifPresent(around -> skip((MethodInsnNode) node, around, goal));
            case NEGATED_CONDITION, BOUNDARY -> throw new IllegalArgumentException(goal.id() + " is not on a jump");
        }
    }

    /** The only hook that branches, and so the only one that needs frames. */
    private void skip(MethodInsnNode call, Frames.Around around, Goal goal) {
        InsnList instructions = code.method().instructions;
        var run = new LabelNode();
        var done = new LabelNode();
        before(call, out -> {
            out.iconst(goal.index());
            call(out, "skips", "(I)Z");
        });
        instructions.insertBefore(call, new JumpInsnNode(Opcodes.IFEQ, run));
        before(call, out -> {
            Type[] arguments = Type.getArgumentTypes(call.desc);
            for (int i = arguments.length - 1; i >= 0; i--) {
                out.visitInsn(arguments[i].getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
            }
            if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                out.pop();
            }
        });
        instructions.insertBefore(call, new JumpInsnNode(Opcodes.GOTO, done));
        instructions.insertBefore(call, run);
        around.before().forEach(frame -> instructions.insertBefore(call, frame));
        // The next instruction may have a frame of its own, and two cannot share a place.
        after(call, InstructionAdapter::nop);
        around.after().forEach(frame -> instructions.insert(call, frame));
        instructions.insert(call, done);
    }

    private static int indexOf(Operator operator, List<Goal> goals) {
        return goals.stream()
                .filter(goal -> goal.mutant().operator() == operator)
                .map(Goal::index)
                .findFirst()
                .orElse(Mutants.NONE);
    }

    private static void either(InstructionAdapter out, Type type, Goal goal) {
        out.iconst(goal.index());
        call(out, "either", Type.getMethodDescriptor(type, type, type, Type.INT_TYPE));
    }

    private static void call(InstructionAdapter out, String hook, String descriptor) {
        out.invokestatic(Type.getInternalName(Mutants.class), hook, descriptor, false);
    }

    private void replace(AbstractInsnNode node, Consumer<InstructionAdapter> write) {
        before(node, write);
        code.method().instructions.remove(node);
    }

    private void before(AbstractInsnNode node, Consumer<InstructionAdapter> write) {
        code.method().instructions.insertBefore(node, written(write));
    }

    private void after(AbstractInsnNode node, Consumer<InstructionAdapter> write) {
        code.method().instructions.insert(node, written(write));
    }

    private static InsnList written(Consumer<InstructionAdapter> write) {
        var buffer = new MethodNode();
        write.accept(new InstructionAdapter(buffer));
        return buffer.instructions;
    }
}
