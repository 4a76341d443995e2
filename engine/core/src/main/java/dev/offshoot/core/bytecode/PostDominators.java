package dev.offshoot.core.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/**
 * For each instruction, the first one that every way from it to the method's end passes, implicit exceptions aside.
 * This is the iterative algorithm of Cooper, Harvey and Kennedy on the reversed flow graph.
 */
final class PostDominators {
    private static final int UNKNOWN = -1;

    private final int end;
    private final List<List<Integer>> successors = new ArrayList<>();
    private final List<List<Integer>> predecessors = new ArrayList<>();
    private final List<Integer> postOrder = new ArrayList<>();
    private final boolean[] visited;
    private final int[] rank;
    private final int[] immediate;

    PostDominators(Code code) {
        end = code.size();
        visited = new boolean[end];
        rank = new int[end + 1];
        immediate = new int[end + 1];
        for (int node = 0; node < end; node++) {
            successors.add(new ArrayList<>(code.exitsOf(node)));
            predecessors.add(new ArrayList<>());
        }
        for (int node = 0; node < end; node++) {
            for (int successor : successors.get(node)) {
                predecessors.get(successor).add(node);
            }
        }
        for (int node = 0; node < end; node++) {
            if (successors.get(node).isEmpty()) {
                joinToEnd(node);
            }
        }
        // A loop with no way out is treated as if it could be left at its head.
        for (int node = end - 1; node >= 0; node--) {
            if (!visited[node]) {
                joinToEnd(Math.min(node, Collections.min(successors.get(node))));
            }
        }
        rank[end] = end;
        solve();
    }

    /** The immediate post-dominator; the code's size stands for the method's end. */
    int of(int node) {
        return immediate[node];
    }

    /** The nearest instruction that post-dominates both, counting each as post-dominating itself. */
    int common(int first, int second) {
        int one = first;
        int other = second;
        while (one != other) {
            if (rank[one] < rank[other]) {
                one = immediate[one];
            } else {
                other = immediate[other];
            }
        }
        return one;
    }

    private record Visit(int node, Iterator<Integer> next) {}

    private void joinToEnd(int last) {
        successors.get(last).add(end);
        Deque<Visit> path = new ArrayDeque<>();
        path.push(visit(last));
        while (!path.isEmpty()) {
            Iterator<Integer> next = path.element().next();
            if (next.hasNext()) {
                int node = next.next();
                if (!visited[node]) {
                    path.push(visit(node));
                }
            } else {
                int done = path.pop().node();
                rank[done] = postOrder.size();
                postOrder.add(done);
            }
        }
    }

    private Visit visit(int node) {
        visited[node] = true;
        return new Visit(node, predecessors.get(node).iterator());
    }

    private void solve() {
        Arrays.fill(immediate, UNKNOWN);
        immediate[end] = end;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int place = end - 1; place >= 0; place--) {
                int node = postOrder.get(place);
                int found = UNKNOWN;
                for (int successor : successors.get(node)) {
                    if (immediate[successor] != UNKNOWN) {
                        found = found == UNKNOWN ? successor : common(found, successor);
                    }
                }
                changed |= immediate[node] != found;
                immediate[node] = found;
            }
        }
    }
}
