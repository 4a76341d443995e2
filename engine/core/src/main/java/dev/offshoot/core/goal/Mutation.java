package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Site;
import java.util.List;

/**
 * What a mutant changes.
 *
 * @param site the instruction, in the original class
 * @param instructions it and its twins in other copies of a {@code finally} block, numbered as JaCoCo sees the method
 * @param variant the ordinal of the worker's {@code Operation} or {@code Mutants.Result}, for the operators that have one
 */
public record Mutation(Operator operator, Site site, List<Integer> instructions, int variant) {

    /** PIT's default operators. Its five for return values are two here: those of primitives, and those of objects. */
    public enum Operator {
        NEGATED_CONDITION,
        BOUNDARY,
        MATH,
        INCREMENT,
        NEGATION,
        VOID_CALL,
        /** The variant is the value: 0, or 1 for true. */
        PRIMITIVE_RETURN,
        OBJECT_RETURN
    }
}
