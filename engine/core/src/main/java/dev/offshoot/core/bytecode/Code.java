package dev.offshoot.core.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** A method's real instructions, numbered as in {@link Site}, as they were when this was made. */
public final class Code {
    /** The line of an instruction that was compiled without line numbers. */
    public static final int NO_LINE = -1;

    private final MethodNode method;
    private final List<AbstractInsnNode> instructions = new ArrayList<>();
    private final IdentityHashMap<AbstractInsnNode, Integer> indexes = new IdentityHashMap<>();
    private final int[] lines;

    public Code(MethodNode method) {
        this.method = method;
        lines = new int[method.instructions.size()];
        int line = NO_LINE;
        for (AbstractInsnNode node = method.instructions.getFirst(); node != null; node = node.getNext()) {
            indexes.put(node, instructions.size());
            if (node instanceof LineNumberNode number) {
                line = number.line;
            } else if (node.getOpcode() >= 0) {
                lines[instructions.size()] = line;
                instructions.add(node);
            }
        }
    }

    public MethodNode method() {
        return method;
    }

    public List<AbstractInsnNode> instructions() {
        return Collections.unmodifiableList(instructions);
    }

    public int size() {
        return instructions.size();
    }

    public AbstractInsnNode at(int index) {
        return instructions.get(index);
    }

    /** The opcode at an index, or -1 outside the method: for matching patterns. */
    public int opcodeAt(int index) {
        return index >= 0 && index < size() ? at(index).getOpcode() : -1;
    }

    /** The index of an instruction; for a label, that of the instruction it marks. */
    public int indexOf(AbstractInsnNode node) {
        return Objects.requireNonNull(indexes.get(node), "the node belongs to another method");
    }

    public int lineOf(int index) {
        return lines[index];
    }

    public boolean isSwitch(int index) {
        return opcodeAt(index) == Opcodes.TABLESWITCH || opcodeAt(index) == Opcodes.LOOKUPSWITCH;
    }

    public boolean isConditionalJump(int index) {
        int opcode = opcodeAt(index);
        return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE)
                || opcode == Opcodes.IFNULL
                || opcode == Opcodes.IFNONNULL;
    }

    /**
     * Where control may go next, exceptions aside. A conditional jump has its fall-through and then its target; a
     * switch has its default and then each other target once. A subroutine call counts as returning.
     */
    public List<Integer> exitsOf(int index) {
        AbstractInsnNode node = at(index);
        int opcode = node.getOpcode();
        if (node instanceof JumpInsnNode jump) {
            return opcode == Opcodes.GOTO ? List.of(indexOf(jump.label)) : List.of(index + 1, indexOf(jump.label));
        }
        if (node instanceof TableSwitchInsnNode table) {
            return distinctTargets(table.dflt, table.labels);
        }
        if (node instanceof LookupSwitchInsnNode lookup) {
            return distinctTargets(lookup.dflt, lookup.labels);
        }
        boolean leaves = (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)
                || opcode == Opcodes.ATHROW
                || opcode == Opcodes.RET;
        return leaves || index + 1 == size() ? List.of() : List.of(index + 1);
    }

    private List<Integer> distinctTargets(LabelNode otherwise, List<LabelNode> cases) {
        return Stream.concat(Stream.of(otherwise), cases.stream())
                .map(this::indexOf)
                .distinct()
                .toList();
    }

    /** A switch's keys, ascending, each with its target; none for another instruction. */
    public List<Map.Entry<Integer, Integer>> casesOf(int index) {
        if (at(index) instanceof TableSwitchInsnNode table) {
            return IntStream.range(0, table.labels.size())
                    .mapToObj(i -> Map.entry(table.min + i, indexOf(table.labels.get(i))))
                    .toList();
        }
        if (at(index) instanceof LookupSwitchInsnNode lookup) {
            return IntStream.range(0, lookup.labels.size())
                    .mapToObj(i -> Map.entry(lookup.keys.get(i), indexOf(lookup.labels.get(i))))
                    .toList();
        }
        return List.of();
    }
}
