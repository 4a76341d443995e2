package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.change.Change;
import dev.offshoot.core.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.tree.ClassNode;

/** Tells from JaCoCo's probes which lines of the changed sources a test ran. */
public final class Trails {
    private final Program program;
    private final Map<String, List<ClassNode>> classes;
    private final Map<String, SortedMap<Integer, List<CoverageProbe>>> probesByPath = new HashMap<>();

    public Trails(Project project, Program program, Change change) {
        this.program = program;
        classes = ChangedSources.classesByPath(project, program, change);
    }

    /** By path, less the files that it did not enter. Takes JaCoCo's probe arrays by internal class name. */
    public Map<String, List<Integer>> through(Set<String> paths, Map<String, boolean[]> fired) {
        Map<String, List<Integer>> trail = new TreeMap<>();
        for (String path : paths) {
            if (classes.getOrDefault(path, List.of()).stream().anyMatch(type -> fired.containsKey(type.name))) {
                probesByPath.computeIfAbsent(path, this::probesByLine).forEach((line, probes) -> {
                    if (probes.stream().anyMatch(probe -> probe.firedIn(fired))) {
                        trail.computeIfAbsent(path, any -> new ArrayList<>()).add(line);
                    }
                });
            }
        }
        return trail;
    }

    private SortedMap<Integer, List<CoverageProbe>> probesByLine(String path) {
        SortedMap<Integer, List<CoverageProbe>> lines = new TreeMap<>();
        for (ClassNode type : classes.getOrDefault(path, List.of())) {
            for (ProbedMethod method : ProbedMethod.allIn(program.bytesOf(type.name))) {
                Map<Integer, List<Exit>> exits = new HashMap<>();
                CountedInstructions.in(type, method)
                        .forEach(counted -> counted.ways()
                                .forEach(exits.computeIfAbsent(
                                        method.code().lineOf(counted.index()), any -> new ArrayList<>())::addAll));
                exits.forEach((line, ofLine) ->
                        lines.computeIfAbsent(line, any -> new ArrayList<>()).addAll(method.probesAfter(ofLine)));
            }
        }
        return lines;
    }
}
