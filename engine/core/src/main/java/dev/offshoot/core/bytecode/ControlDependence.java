package dev.offshoot.core.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Which edges of a method decide whether each of its instructions runs. */
public final class ControlDependence {
    private final List<List<Edge>> edges = new ArrayList<>();
    /** Instructions that must be reached first, where no condition decides the rest: a try block, a subroutine call. */
    private final List<List<Integer>> prerequisites = new ArrayList<>();

    public ControlDependence(Program program, MethodRef method) {
        Code code = program.code(method);
        PostDominators after = new PostDominators(code);
        for (int node = 0; node < code.size(); node++) {
            edges.add(new ArrayList<>());
            prerequisites.add(new ArrayList<>());
        }
        for (int from = 0; from < code.size(); from++) {
            boolean decides = code.isConditionalJump(from) || code.isSwitch(from);
            List<Integer> exits = code.exitsOf(from);
            for (int target : exits.size() > 1 ? exits : List.<Integer>of()) {
                Edge edge = new Edge(new Site(method, from), target);
                for (int node = target; node != after.of(from); node = after.of(node)) {
                    if (decides) {
                        edges.get(node).add(edge);
                    } else {
                        prerequisites.get(node).add(from);
                    }
                }
            }
        }
        for (TryCatchBlockNode block : code.method().tryCatchBlocks) {
            int start = code.indexOf(block.start);
            int handler = code.indexOf(block.handler);
            int rejoined = after.common(start, handler);
            for (int node = handler; node != rejoined; node = after.of(node)) {
                prerequisites.get(node).add(start);
            }
        }
    }

    /** The edges that lead directly to an instruction running; none if entering the method is enough. */
    public Set<Edge> controlling(int instruction) {
        Set<Edge> found = new LinkedHashSet<>();
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> pending = new ArrayDeque<>(List.of(instruction));
        while (!pending.isEmpty()) {
            int node = pending.remove();
            if (seen.add(node)) {
                found.addAll(edges.get(node));
                pending.addAll(prerequisites.get(node));
            }
        }
        return found;
    }
}
