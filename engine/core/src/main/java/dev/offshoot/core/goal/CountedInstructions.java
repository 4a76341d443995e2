package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jacoco.core.internal.analysis.filter.Filters;
import org.jacoco.core.internal.analysis.filter.IFilterOutput;
import org.jacoco.core.internal.analysis.filter.Replacements;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** Runs JaCoCo's filters over a method, to learn which instructions count and which exits make up each branch. */
final class CountedInstructions implements IFilterOutput {
    private final ProbedMethod method;
    private final Code code;
    private final BitSet ignored = new BitSet();
    private final Map<Integer, Integer> mergedInto = new HashMap<>();
    private final Map<Integer, List<Integer>> copies = new HashMap<>();
    private final Map<Integer, Replacements> replaced = new HashMap<>();

    /**
     * An instruction that JaCoCo counts.
     *
     * @param copies itself, and its twins in the other copies of a {@code finally} block
     * @param ways its branches, or its only way on; each is covered through any of its exits
     */
    record Counted(int index, List<Integer> copies, List<List<Exit>> ways) {
        boolean branches() {
            return ways.size() > 1;
        }
    }

    private CountedInstructions(ProbedMethod method) {
        this.method = method;
        this.code = method.code();
    }

    static List<Counted> in(ClassNode type, ProbedMethod method) {
        if (method.code().size() == 0) {
            return List.of();
        }
        CountedInstructions output = new CountedInstructions(method);
        Filters.all().filter(method.code().method(), new FilterContext(type), output);
        return output.counted();
    }

    private List<Counted> counted() {
        for (int index = 0; index < code.size(); index++) {
            copies.computeIfAbsent(representative(index), key -> new ArrayList<>())
                    .add(index);
        }
        List<Counted> counted = new ArrayList<>();
        for (int index = 0; index < code.size(); index++) {
            if (!ignored.get(index) && !mergedInto.containsKey(index)) {
                counted.add(new Counted(index, copiesOf(index), waysOf(index)));
            }
        }
        return counted;
    }

    private List<List<Exit>> waysOf(int index) {
        Replacements replacements = replaced.get(index);
        if (replacements == null) {
            return method.branchesOf(index).keySet().stream()
                    .map(branch -> exitsOf(index, branch))
                    .toList();
        }
        List<List<Exit>> ways = new ArrayList<>();
        for (Collection<Replacements.InstructionBranch> parts : replacements.values()) {
            ways.add(parts.stream()
                    .flatMap(part -> exitsOf(code.indexOf(part.instruction), part.branch).stream())
                    .toList());
        }
        return ways;
    }

    private List<Exit> exitsOf(int index, int branch) {
        return copiesOf(index).stream()
                .map(copy -> method.branchesOf(copy).get(branch))
                .filter(Objects::nonNull)
                .toList();
    }

    private List<Integer> copiesOf(int index) {
        return Objects.requireNonNull(copies.get(representative(index)));
    }

    private int representative(int index) {
        int found = index;
        for (Integer next = mergedInto.get(found); next != null; next = mergedInto.get(found)) {
            found = next;
        }
        return found;
    }

    @Override
    public void ignore(AbstractInsnNode first, AbstractInsnNode last) {
        ignored.set(code.indexOf(first), code.indexOf(last) + (last.getOpcode() >= 0 ? 1 : 0));
    }

    @Override
    public void merge(AbstractInsnNode one, AbstractInsnNode other) {
        int kept = representative(code.indexOf(one));
        int folded = representative(code.indexOf(other));
        if (kept != folded) {
            mergedInto.put(folded, kept);
        }
    }

    @Override
    public void replaceBranches(AbstractInsnNode source, Replacements replacements) {
        replaced.put(code.indexOf(source), replacements);
    }
}
