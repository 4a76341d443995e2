package dev.offshoot.core.symbolic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Splits constraints into groups that share no unknown, and solves only those that the traced values do not meet. */
final class Independence {
    private final Z3 z3;
    private final Map<Long, List<Long>> unknownsByConstraint = new HashMap<>();

    private record Group(Set<Long> constraints, Set<Long> unknowns) {}

    Independence(Z3 z3) {
        this.z3 = z3;
    }

    Answer decide(Set<Long> constraints, Solution traced, Decider next) {
        Map<Long, Long> values = new LinkedHashMap<>();
        for (Group group : groupsOf(constraints)) {
            Solution old = traced.restrictedTo(group.unknowns());
            Answer answer = old.satisfies(z3, group.constraints()) ? old : next.decide(group.constraints());
            if (!(answer instanceof Solution solution)) {
                return answer;
            }
            // A cached solution may have values for the unknowns of other groups too.
            values.putAll(solution.restrictedTo(group.unknowns()).values());
        }
        return new Solution(values);
    }

    private Collection<Group> groupsOf(Set<Long> constraints) {
        Map<Long, Long> leaders = new HashMap<>();
        for (long constraint : constraints) {
            for (long unknown : unknownsOf(constraint)) {
                long leader = leaderOf(unknown, leaders);
                long own = leaderOf(constraint, leaders);
                if (leader != own) {
                    leaders.put(own, leader);
                }
            }
        }
        Map<Long, Group> groups = new LinkedHashMap<>();
        for (long constraint : constraints) {
            Group group = groups.computeIfAbsent(
                    leaderOf(constraint, leaders), leader -> new Group(new LinkedHashSet<>(), new LinkedHashSet<>()));
            group.constraints().add(constraint);
            group.unknowns().addAll(unknownsOf(constraint));
        }
        return groups.values();
    }

    /** The find of a union-find over constraints and unknowns. */
    private static long leaderOf(long member, Map<Long, Long> leaders) {
        long leader = member;
        while (leaders.containsKey(leader)) {
            leader = leaders.get(leader);
        }
        if (leader != member) {
            leaders.put(member, leader);
        }
        return leader;
    }

    private List<Long> unknownsOf(long constraint) {
        return unknownsByConstraint.computeIfAbsent(constraint, this::findUnknowns);
    }

    private List<Long> findUnknowns(long constraint) {
        List<Long> unknowns = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        Deque<Long> waiting = new ArrayDeque<>(List.of(constraint));
        while (!waiting.isEmpty()) {
            long formula = waiting.pop();
            Shape shape = z3.shapeOf(formula);
            if (shape.isUnknown()) {
                unknowns.add(z3.declarationOf(formula));
            }
            shape.operands().stream().filter(seen::add).forEach(waiting::push);
        }
        return unknowns;
    }
}
