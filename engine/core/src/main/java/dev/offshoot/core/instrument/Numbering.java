package dev.offshoot.core.instrument;

import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.goal.CoverageProbe;
import dev.offshoot.core.goal.Flags;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Goals;
import dev.offshoot.worker.probe.Decision;
import dev.offshoot.worker.probe.GoalTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives a number to everything that hooks report on, and turns those numbers into the worker's {@link GoalTable}. */
final class Numbering {
    private record Place(MethodRef method, int instruction, int exit) {}

    private final Map<MethodRef, Integer> methods = new LinkedHashMap<>();
    private final Map<Edge, Integer> edges = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> levels = new LinkedHashMap<>();
    private final List<List<Integer>> levelsByGoal = new ArrayList<>();
    private final List<List<Integer>> levelsByEdge = new ArrayList<>();
    /** JaCoCo probes that cover the same goals share a number. */
    private final Map<List<Integer>, Integer> probesByGoals = new LinkedHashMap<>();

    private final Map<Place, Integer> probes = new HashMap<>();
    private final Set<MethodRef> hooked = new HashSet<>();
    private final Map<MethodRef, List<Goal>> mutants = new HashMap<>();
    private final List<Decision> decisions = new ArrayList<>();

    Numbering(Program program, Goals goals) {
        for (ClassNode type : program.classes()) {
            for (MethodNode method : type.methods) {
                methods.put(new MethodRef(type.name, method.name, method.desc), methods.size());
            }
        }
        Map<Place, List<Integer>> goalsByPlace = new LinkedHashMap<>();
        for (Goal goal : goals.all()) {
            levelsByGoal.add(goal.approach().stream().map(this::numberLevel).toList());
            if (goal.isMutant()) {
                mutants.computeIfAbsent(goal.method(), key -> new ArrayList<>()).add(goal);
                hooked.add(goal.method());
            }
            for (CoverageProbe probe : goals.probesOf(goal)) {
                Place place = new Place(probe.method(), probe.instruction(), probe.exit());
                goalsByPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(goal.index());
                hooked.add(probe.method());
            }
        }
        var flags = new Flags(program);
        for (int depth = 0; depth < GoalTable.DEEPEST_FLAG; depth++) {
            for (Edge edge : List.copyOf(edges.keySet()).subList(levelsByEdge.size(), edges.size())) {
                levelsByEdge.add(
                        flags.behind(edge).stream().map(this::numberLevel).toList());
            }
        }
        levelsByEdge.addAll(Collections.nCopies(edges.size() - levelsByEdge.size(), List.of()));
        goalsByPlace.forEach((place, covered) -> probes.put(place, intern(probesByGoals, covered)));
    }

    private int numberLevel(Goal.Level level) {
        level.edges().forEach(edge -> hooked.add(edge.site().method()));
        Stream<Integer> edgeSteps = level.edges().stream().map(edge -> methods.size() + intern(edges, edge));
        return intern(
                levels,
                Stream.concat(edgeSteps, level.entries().stream().map(this::idOf))
                        .toList());
    }

    private static <T> int intern(Map<T, Integer> numbers, T key) {
        return numbers.computeIfAbsent(key, added -> numbers.size());
    }

    List<MethodRef> methods() {
        return List.copyOf(methods.keySet());
    }

    int idOf(MethodRef method) {
        return Objects.requireNonNull(methods.get(method));
    }

    /** Whether a method holds a probe, a mutant, or an edge on some goal's approach. */
    boolean isHooked(MethodRef method) {
        return hooked.contains(method);
    }

    List<Goal> mutantsIn(MethodRef method) {
        return mutants.getOrDefault(method, List.of());
    }

    int stepOf(Edge edge) {
        Integer number = edges.get(edge);
        return number == null ? Decision.NONE : methods.size() + number;
    }

    int probeAt(MethodRef method, int instruction, int exit) {
        return probes.getOrDefault(new Place(method, instruction, exit), Decision.NONE);
    }

    int add(Decision decision) {
        decisions.add(decision);
        return decisions.size() - 1;
    }

    GoalTable table() {
        return new GoalTable(
                methods.size(),
                methods.size() + edges.size(),
                rows(probesByGoals.keySet()),
                rows(levels.keySet()),
                rows(levelsByGoal),
                rows(levelsByEdge),
                decisions);
    }

    private static int[][] rows(Collection<List<Integer>> rows) {
        return rows.stream()
                .map(row -> row.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }
}
