package dev.offshoot.core.symbolic;

import dev.offshoot.worker.trace.term.Op;
import java.util.List;

/**
 * A term as the tracer wrote it.
 *
 * @param value what it was in the traced run
 * @param operands the numbers of earlier nodes
 * @param firstInput the lowest id among the inputs that it reads, as {@code lastInput} is the highest
 * @param data the operation's table or coordinates
 * @param solvable whether an input reaches it through operations that can be encoded
 */
record Node(
        Op op,
        boolean wide,
        long value,
        List<Integer> operands,
        int firstInput,
        int lastInput,
        List<Long> data,
        boolean solvable) {

    int bits() {
        return wide ? Long.SIZE : Integer.SIZE;
    }
}
