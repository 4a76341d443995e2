package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.term.Floats;
import dev.offshoot.worker.trace.term.Term;
import org.objectweb.asm.Opcodes;

/** The hooks of the instructions on floats and doubles. */
public final class FloatArithmetic {
    private FloatArithmetic() {}

    public static void binary(float left, float right, Frame frame, int slot, int opcode) {
        if (!frame.areConcrete(slot)) {
            frame.result(slot, 2, apply(opcode, frame.number(slot, left), frame.number(slot + 1, right)));
        }
    }

    public static void binary(double left, double right, Frame frame, int slot, int opcode) {
        if (!frame.areConcrete(slot)) {
            frame.result(slot, 2, apply(opcode, frame.number(slot, left), frame.number(slot + 1, right)));
        }
    }

    public static void unary(float operand, Frame frame, int slot, int opcode) {
        if (frame.slots[slot] != null) {
            frame.result(slot, 1, apply(opcode, frame.number(slot, operand)));
        }
    }

    public static void unary(double operand, Frame frame, int slot, int opcode) {
        if (frame.slots[slot] != null) {
            frame.result(slot, 1, apply(opcode, frame.number(slot, operand)));
        }
    }

    private static Term apply(int opcode, Term operand) {
        switch (opcode) {
            case Opcodes.F2I:
            case Opcodes.D2I:
                return Floats.toInteger(operand, false);
            case Opcodes.F2L:
            case Opcodes.D2L:
                return Floats.toInteger(operand, true);
            case Opcodes.F2D:
            case Opcodes.D2F:
                return Floats.resized(operand, !operand.wide);
            default:
                return Floats.negated(operand);
        }
    }

    private static Term apply(int opcode, Term left, Term right) {
        switch (opcode) {
            case Opcodes.FADD:
            case Opcodes.DADD:
                return Floats.add(left, right);
            case Opcodes.FSUB:
            case Opcodes.DSUB:
                return Floats.subtract(left, right);
            case Opcodes.FMUL:
            case Opcodes.DMUL:
                return Floats.multiply(left, right);
            case Opcodes.FDIV:
            case Opcodes.DDIV:
                return Floats.divide(left, right);
            case Opcodes.FCMPL:
            case Opcodes.DCMPL:
                return Floats.compare(left, right, -1);
            default:
                return Floats.compare(left, right, 1);
        }
    }
}
