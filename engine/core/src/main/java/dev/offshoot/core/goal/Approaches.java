package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.ControlDependence;
import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.goal.Goal.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out what must happen on the way to an instruction. The bounds keep a worker's distances cheap. */
final class Approaches {
    private static final int MAX_CALLS_AWAY = 4;
    private static final int MAX_CALL_SITES = 24;
    private static final int MAX_EDGES_IN_LEVEL = 48;
    private static final int MAX_OWN_LEVELS = 64;
    private static final int MAX_CALLER_LEVELS = 12;

    private final Program program;
    private final Map<MethodRef, ControlDependence> dependences = new HashMap<>();
    private final Map<List<MethodRef>, List<Level>> fromEntries = new HashMap<>();

    Approaches(Program program) {
        this.program = program;
    }

    /** The approach to any of these sites, led by the goal's own edges if it has some. */
    List<Level> to(List<Site> sites, List<Edge> ownEdges) {
        List<Level> levels = new ArrayList<>();
        if (!ownEdges.isEmpty()) {
            levels.add(new Level(ownEdges, List.of()));
        }
        levels.addAll(controlLevels(sites, new HashSet<>(ownEdges), MAX_OWN_LEVELS));
        levels.addAll(fromEntries.computeIfAbsent(methodsOf(sites), this::entryAndCallerLevels));
        return List.copyOf(levels);
    }

    private List<Level> controlLevels(List<Site> sites, Set<Edge> seen, int limit) {
        List<Level> levels = new ArrayList<>();
        List<Site> frontier = sites;
        while (levels.size() < limit) {
            List<Edge> edges = frontier.stream()
                    .flatMap(site -> dependenceIn(site.method()).controlling(site.instruction()).stream())
                    .filter(edge -> !seen.contains(edge))
                    .distinct()
                    .limit(MAX_EDGES_IN_LEVEL)
                    .toList();
            if (edges.isEmpty()) {
                break;
            }
            seen.addAll(edges);
            levels.add(new Level(edges, List.of()));
            frontier = edges.stream().map(Edge::site).toList();
        }
        return levels;
    }

    private List<Level> entryAndCallerLevels(List<MethodRef> methods) {
        List<Level> levels = new ArrayList<>(List.of(new Level(List.of(), methods)));
        Set<MethodRef> seen = new HashSet<>(methods);
        List<MethodRef> callees = methods;
        for (int away = 1; away <= MAX_CALLS_AWAY; away++) {
            List<Site> calls = callsTo(callees, seen);
            if (calls.isEmpty()) {
                break;
            }
            callees = methodsOf(calls);
            seen.addAll(callees);
            levels.addAll(controlLevels(calls, new HashSet<>(), MAX_CALLER_LEVELS));
            levels.add(new Level(List.of(), callees));
        }
        return levels;
    }

    /** Where there are too many, each caller's first call comes before any caller's second. */
    private List<Site> callsTo(List<MethodRef> callees, Set<MethodRef> seen) {
        Map<MethodRef, Integer> counts = new HashMap<>();
        List<Map.Entry<Site, Integer>> ranked = new ArrayList<>();
        for (MethodRef callee : callees) {
            for (Site call : program.callersOf(callee)) {
                if (!seen.contains(call.method())) {
                    ranked.add(Map.entry(call, counts.merge(call.method(), 1, Integer::sum)));
                }
            }
        }
        return ranked.stream()
                .sorted(Comparator.comparingInt(Map.Entry::getValue))
                .map(Map.Entry::getKey)
                .distinct()
                .limit(MAX_CALL_SITES)
                .toList();
    }

    private ControlDependence dependenceIn(MethodRef method) {
        return dependences.computeIfAbsent(method, key -> new ControlDependence(program, key));
    }

    private static List<MethodRef> methodsOf(List<Site> sites) {
        return sites.stream().map(Site::method).distinct().toList();
    }
}
