package dev.offshoot.worker.explore;

import dev.offshoot.worker.EnumValue;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Changes one hole's value, whatever its type. */
final class Moves {
    private final List<Object> constants;
    private final Random random;

    Moves(List<Object> constants, Random random) {
        this.constants = constants;
        this.random = random;
    }

    Object change(Object value, List<Object> operands, List<Object> allHoles) {
        Hints hints = new Hints(operands, constants, allHoles, random);
        if (value instanceof Boolean) {
            return !(Boolean) value;
        } else if (value instanceof EnumValue) {
            int count = ((EnumValue) value).count();
            return new EnumValue(random.nextInt(count), count);
        } else if (value instanceof Character) {
            return new TextMoves(hints, random).change((char) (Character) value);
        } else if (value instanceof String) {
            return new TextMoves(hints, random).change((String) value);
        }
        return new NumberMoves(hints, random).change((Number) value);
    }

    /** Values to try after the step from {@code before} to {@code after} has paid. */
    List<Object> continuing(Object before, Object after) {
        if (after instanceof Number) {
            return NumberMoves.continuing((Number) before, (Number) after);
        } else if (after instanceof String) {
            return TextMoves.continuing((String) before, (String) after);
        }
        return Collections.emptyList();
    }
}
