package dev.offshoot.core.diagnosis;

import dev.offshoot.core.bytecode.Code;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Which {@code catch} blocks hold a line. */
final class Handlers {
    private Handlers() {}

    /** The internal names of the exceptions whose handlers lead to a line that nothing else leads to. */
    static List<String> caughtAt(Code code, int line) {
        BitSet usual = reachedFrom(code, 0);
        return code.method().tryCatchBlocks.stream()
                .filter(block -> block.type != null
                        && reachedFrom(code, code.indexOf(block.handler)).stream()
                                .anyMatch(index -> !usual.get(index) && code.lineOf(index) == line))
                .map(block -> block.type)
                .distinct()
                .toList();
    }

    private static BitSet reachedFrom(Code code, int start) {
        var reached = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int index = waiting.pop();
            if (index < code.size() && !reached.get(index)) {
                reached.set(index);
                waiting.addAll(code.exitsOf(index));
            }
        }
        return reached;
    }
}
