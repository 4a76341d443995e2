package dev.offshoot.core.instrument;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.worker.probe.Decision.Operands;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The calls that report one jump or switch.
 *
 * @param number the decision's number in the goal table
 * @param feeder the comparison or call that is seen through, if the operands are of such a kind
 * @param detail the least detail at which it is kept
 */
record DecisionHook(int number, int instruction, int feeder, Operands operands, Detail detail) {

    void insertInto(Code code) {
        InsnList instructions = code.method().instructions;
        AbstractInsnNode node = code.at(instruction);
        instructions.insertBefore(node, report(node.getOpcode()));
        switch (operands) {
            case INT, CHAR, OPAQUE -> {}
            case LONG, FLOAT, DOUBLE -> {
                instructions.insertBefore(code.at(feeder), comparison(code.at(feeder)));
                instructions.remove(code.at(feeder));
            }
            case EQUALS, EQUALS_IGNORE_CASE, STARTS_WITH, ENDS_WITH, CONTAINS, ORDER, MEMBER, EMPTY ->
                instructions.insertBefore(code.at(feeder), offerObjects((MethodInsnNode) code.at(feeder)));
        }
    }

    private InsnList report(int opcode) {
        return switch (opcode) {
            case Opcodes.TABLESWITCH, Opcodes.LOOKUPSWITCH -> HookCalls.call("select", "(II)V", number, Opcodes.DUP);
            case Opcodes.IFNULL, Opcodes.IFNONNULL ->
                HookCalls.call("jump", HookCalls.TWO_OBJECTS, number, Opcodes.DUP, Opcodes.ACONST_NULL);
            case Opcodes.IF_ACMPEQ, Opcodes.IF_ACMPNE ->
                HookCalls.call("jump", HookCalls.TWO_OBJECTS, number, Opcodes.DUP2);
            default ->
                opcode >= Opcodes.IF_ICMPEQ
                        ? HookCalls.call("jump", "(III)V", number, Opcodes.DUP2)
                        : HookCalls.call("jump", "(III)V", number, Opcodes.DUP, Opcodes.ICONST_0);
        };
    }

    private InsnList comparison(AbstractInsnNode replaced) {
        if (replaced instanceof MethodInsnNode call) {
            return HookCalls.call("compare", call.desc.replace(")", "I)"), number);
        }
        return switch (replaced.getOpcode()) {
            case Opcodes.LCMP -> HookCalls.call("lcmp", "(JJI)I", number);
            case Opcodes.FCMPL -> HookCalls.call("fcmpl", "(FFI)I", number);
            case Opcodes.FCMPG -> HookCalls.call("fcmpg", "(FFI)I", number);
            case Opcodes.DCMPL -> HookCalls.call("dcmpl", "(DDI)I", number);
            default -> HookCalls.call("dcmpg", "(DDI)I", number);
        };
    }

    /** A call without arguments is {@code isEmpty}, or a switch's {@code hashCode}, whose labels are in the table. */
    private InsnList offerObjects(MethodInsnNode call) {
        InsnList code = new InsnList();
        if (call.desc.startsWith("()")) {
            code.add(new InsnNode(Opcodes.DUP));
            code.add(new LdcInsnNode(""));
        } else {
            code.add(new InsnNode(Opcodes.DUP2));
        }
        code.add(HookCalls.call("objects", HookCalls.TWO_OBJECTS, number));
        return code;
    }
}
