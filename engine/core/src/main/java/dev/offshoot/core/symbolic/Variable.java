package dev.offshoot.core.symbolic;

import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.trace.term.InputId;
import dev.offshoot.worker.trace.term.Op;
import java.util.List;

/**
 * An input that the solver may change.
 *
 * @param position for part of a string, the character's position or the gap's
 * @param place for an inserted character, its place among those at its gap
 * @param old the value that it keeps unless it has to change
 * @param textual whether it is a character, and so better printable
 * @param floating whether it holds the bits of a float or a double
 */
record Variable(
        Op kind,
        int hole,
        int position,
        int place,
        long old,
        long least,
        long greatest,
        boolean textual,
        boolean floating) {
    /** The most characters that one gap may add. */
    private static final int GROWTH_LIMIT = 5_000;

    static Variable of(Node input, List<Object> values) {
        int hole = InputId.hole(input.firstInput());
        Object value = values.get(hole);
        Op kind = input.op();
        if (kind == Op.HOLE) {
            return ofScalar(hole, value, input.value());
        }
        if (kind == Op.CHARACTER) {
            return character(kind, hole, InputId.position(input.firstInput()), 0, input.value());
        }
        int position = input.data().get(0).intValue();
        return kind == Op.GAP
                ? gap(hole, position)
                : character(
                        kind,
                        hole,
                        position,
                        input.data().get(1).intValue(),
                        ValueChanges.filler((String) value, position));
    }

    static Variable gap(int hole, int position) {
        return new Variable(Op.GAP, hole, position, 0, 0, -position, GROWTH_LIMIT, false, false);
    }

    private static Variable character(Op kind, int hole, int position, int place, long old) {
        return new Variable(kind, hole, position, place, old, 0, Character.MAX_VALUE, true, false);
    }

    private static Variable ofScalar(int hole, Object value, long old) {
        if (value instanceof Character) {
            return character(Op.HOLE, hole, 0, 0, old);
        } else if (value instanceof EnumValue constant) {
            return number(hole, old, 0, constant.count() - 1L);
        } else if (value instanceof Boolean) {
            return number(hole, old, 0, 1);
        } else if (value instanceof Byte) {
            return number(hole, old, Byte.MIN_VALUE, Byte.MAX_VALUE);
        } else if (value instanceof Short) {
            return number(hole, old, Short.MIN_VALUE, Short.MAX_VALUE);
        } else if (value instanceof Float) {
            return new Variable(Op.HOLE, hole, 0, 0, old, Integer.MIN_VALUE, Integer.MAX_VALUE, false, true);
        } else if (value instanceof Double) {
            return new Variable(Op.HOLE, hole, 0, 0, old, Long.MIN_VALUE, Long.MAX_VALUE, false, true);
        } else if (value instanceof Integer) {
            return number(hole, old, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        return number(hole, old, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static Variable number(int hole, long old, long least, long greatest) {
        return new Variable(Op.HOLE, hole, 0, 0, old, least, greatest, false, false);
    }

    int inputId() {
        return kind == Op.CHARACTER ? InputId.ofCharacter(hole, position) : InputId.ofHole(hole);
    }

    int bits() {
        return greatest > Integer.MAX_VALUE ? Long.SIZE : Integer.SIZE;
    }

    String name() {
        return kind + "_" + hole + "_" + position + "_" + place;
    }
}
