package dev.offshoot.worker.trace.hook;

import dev.offshoot.worker.trace.term.Floats;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import org.objectweb.asm.Opcodes;

/** The hooks of the integer instructions. */
public final class Arithmetic {
    private Arithmetic() {}

    public static void binary(int left, int right, Frame frame, int slot, int opcode) {
        if (!frame.areConcrete(slot)) {
            frame.result(slot, 2, apply(frame, opcode, frame.number(slot, left), frame.number(slot + 1, right)));
        }
    }

    public static void binary(long left, long right, Frame frame, int slot, int opcode) {
        if (!frame.areConcrete(slot)) {
            frame.result(slot, 2, apply(frame, opcode, frame.number(slot, left), frame.number(slot + 1, right)));
        }
    }

    public static void binary(long left, int distance, Frame frame, int slot, int opcode) {
        if (!frame.areConcrete(slot)) {
            frame.result(slot, 2, apply(frame, opcode, frame.number(slot, left), frame.number(slot + 1, distance)));
        }
    }

    public static void unary(int operand, Frame frame, int slot, int opcode) {
        if (frame.slots[slot] != null) {
            frame.result(slot, 1, apply(opcode, frame.number(slot, operand)));
        }
    }

    public static void unary(long operand, Frame frame, int slot, int opcode) {
        if (frame.slots[slot] != null) {
            frame.result(slot, 1, apply(opcode, frame.number(slot, operand)));
        }
    }

    public static void increment(int operand, Frame frame, int slot, int amount) {
        if (frame.slots[slot] != null) {
            frame.result(slot, 1, frame.number(slot, operand).apply(Op.ADD, amount));
        }
    }

    private static Term apply(int opcode, Term operand) {
        switch (opcode) {
            case Opcodes.I2L:
                return operand.widened();
            case Opcodes.L2I:
                return operand.narrowed();
            case Opcodes.I2F:
            case Opcodes.L2F:
                return Floats.fromInteger(operand, false);
            case Opcodes.I2D:
            case Opcodes.L2D:
                return Floats.fromInteger(operand, true);
            case Opcodes.I2B:
                return operand.signedBits(8);
            case Opcodes.I2S:
                return operand.signedBits(16);
            case Opcodes.I2C:
                return operand.apply(Op.AND, 0xFFFF);
            default:
                return operand.negated();
        }
    }

    private static Term apply(Frame frame, int opcode, Term left, Term right) {
        if (opcode == Opcodes.LCMP) {
            return left.signumAgainst(right);
        }
        // Each instruction on longs has the number after its twin on ints.
        switch (left.wide ? opcode - 1 : opcode) {
            case Opcodes.IADD:
                return left.plus(right);
            case Opcodes.ISUB:
                return left.minus(right);
            case Opcodes.IMUL:
                return left.apply(Op.MULTIPLY, right);
            case Opcodes.IDIV:
                return divide(frame, Op.DIVIDE, left, right);
            case Opcodes.IREM:
                return divide(frame, Op.REMAINDER, left, right);
            case Opcodes.ISHL:
                return left.shift(Op.SHIFT_LEFT, right);
            case Opcodes.ISHR:
                return left.shift(Op.SHIFT_RIGHT, right);
            case Opcodes.IUSHR:
                return left.shift(Op.SHIFT_RIGHT_UNSIGNED, right);
            case Opcodes.IAND:
                return left.apply(Op.AND, right);
            case Opcodes.IOR:
                return left.apply(Op.OR, right);
            default:
                return left.apply(Op.XOR, right);
        }
    }

    private static Term divide(Frame frame, Op operation, Term dividend, Term divisor) {
        if (divisor.solvable) {
            frame.run.path.assume(divisor.is(0).not());
        }
        return dividend.apply(operation, divisor);
    }
}
