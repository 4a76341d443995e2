package dev.offshoot.core.instrument;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodNode;

/** The stack map frames around some instructions, worked out from the compiler's own, so that no class is loaded. */
final class Frames {
    private final Map<AbstractInsnNode, Around> found = new HashMap<>();

    /** Each list has one frame, or none in a class too old to need any. */
    record Around(List<FrameNode> before, List<FrameNode> after) {}

    /** @param method read with its frames expanded */
    Frames(ClassNode owner, MethodNode method, List<AbstractInsnNode> wanted) {
        if (wanted.isEmpty() || (owner.version & 0xffff) < Opcodes.V1_6) {
            wanted.forEach(node -> found.put(node, new Around(List.of(), List.of())));
            return;
        }
        var state = new AnalyzerAdapter(owner.name, method.access, method.name, method.desc, null);
        for (AbstractInsnNode node : method.instructions) {
            Optional<FrameNode> before = wanted.contains(node) ? frameOf(state) : Optional.empty();
            node.accept(state);
            before.ifPresent(first ->
                    frameOf(state).ifPresent(second -> found.put(node, new Around(List.of(first), List.of(second)))));
        }
    }

    /** Empty in the middle of a {@code new}, whose unfinished object no frame of ours can name. */
    Optional<Around> around(AbstractInsnNode node) {
        return Optional.ofNullable(found.get(node));
    }

    private static Optional<FrameNode> frameOf(AnalyzerAdapter state) {
        if (state.locals == null
                || Stream.concat(state.locals.stream(), state.stack.stream()).anyMatch(Label.class::isInstance)) {
            return Optional.empty();
        }
        Object[] locals = entriesOf(state.locals);
        Object[] stack = entriesOf(state.stack);
        return Optional.of(new FrameNode(Opcodes.F_NEW, locals.length, locals, stack.length, stack));
    }

    /** A long or a double fills two slots, but is one entry of a frame. */
    private static Object[] entriesOf(List<Object> slots) {
        return IntStream.range(0, slots.size())
                .filter(i ->
                        i == 0 || !(Opcodes.LONG.equals(slots.get(i - 1)) || Opcodes.DOUBLE.equals(slots.get(i - 1))))
                .mapToObj(slots::get)
                .toArray();
    }
}
