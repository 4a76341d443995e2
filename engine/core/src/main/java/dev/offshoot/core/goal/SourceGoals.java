package dev.offshoot.core.goal;

import dev.offshoot.core.bytecode.Code;
import dev.offshoot.core.bytecode.Edge;
import dev.offshoot.core.bytecode.Inlined;
import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.goal.CountedInstructions.Counted;
import dev.offshoot.model.GoalResult.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.ClassNode;

/** Collects the goals of one source file. As in JaCoCo's report, a line is one line however many methods share it. */
final class SourceGoals {
    /** A goal that has no index yet, with the probes that cover it. */
    record Found(Goal goal, List<CoverageProbe> probes) {}

    private static final class Line {
        final List<Site> starts = new ArrayList<>();
        final List<CoverageProbe> probes = new ArrayList<>();
        final List<Found> branches = new ArrayList<>();
        final List<Found> mutants = new ArrayList<>();
        boolean trivial = true;
    }

    private final Program program;
    private final Approaches approaches;
    private final String path;
    private final Set<Integer> wanted;
    private final SortedMap<Integer, Line> lines = new TreeMap<>();

    SourceGoals(Program program, Approaches approaches, String path, Set<Integer> wanted) {
        this.program = program;
        this.approaches = approaches;
        this.path = path;
        this.wanted = wanted;
    }

    /** By line; on each, the line, its branches and its mutants. */
    List<Found> in(List<ClassNode> classes) {
        for (ClassNode type : classes) {
            ProbedMethod.allIn(program.bytesOf(type.name)).stream()
                    .sorted(Comparator.comparing(method -> MethodNames.isLambda(method.ref())))
                    .forEachOrdered(method -> add(type, method));
        }
        List<Found> found = new ArrayList<>();
        lines.forEach((number, line) -> {
            Goal goal = new Goal(
                    0,
                    path + ":" + number,
                    Kind.LINE,
                    path,
                    number,
                    line.starts.get(0).method(),
                    "the line",
                    approaches.to(line.starts, List.of()),
                    line.trivial,
                    null);
            found.add(new Found(goal, List.copyOf(line.probes)));
            found.addAll(line.branches);
            found.addAll(line.mutants);
        });
        return found;
    }

    private void add(ClassNode type, ProbedMethod method) {
        Code code = method.code();
        Map<Integer, List<Counted>> byLine = CountedInstructions.in(type, method).stream()
                .filter(counted -> wanted.contains(code.lineOf(counted.index())))
                .collect(Collectors.groupingBy(counted -> code.lineOf(counted.index())));
        if (byLine.isEmpty()) {
            return;
        }
        Inlined inlined = new Inlined(program, method.ref());
        BranchDescriber describer = new BranchDescriber(program, method);
        var mutations = new Mutations(code);
        byLine.forEach((number, instructions) -> {
            Line line = lines.computeIfAbsent(number, key -> new Line());
            addInstructions(line, instructions, method, inlined);
            addBranches(line, instructions, method, inlined, describer);
            instructions.forEach(counted -> addMutants(line, counted, method, inlined, mutations));
            line.trivial &= TrivialMethods.include(code);
        });
    }

    private static void addInstructions(Line line, List<Counted> instructions, ProbedMethod method, Inlined inlined) {
        List<Exit> exits = new ArrayList<>();
        int previous = Integer.MIN_VALUE;
        for (Counted counted : instructions) {
            counted.ways().forEach(exits::addAll);
            if (counted.index() != previous + 1) {
                counted.copies().forEach(copy -> line.starts.add(inlined.site(copy)));
            }
            previous = counted.index();
        }
        line.probes.addAll(method.probesAfter(exits));
    }

    private void addBranches(
            Line line, List<Counted> instructions, ProbedMethod method, Inlined inlined, BranchDescriber describer) {
        Code code = method.code();
        List<Counted> decisions =
                instructions.stream().filter(Counted::branches).toList();
        List<Counted> jumps = decisions.stream()
                .filter(counted -> code.isConditionalJump(counted.index()))
                .toList();
        for (Counted decision : decisions) {
            int number = code.lineOf(decision.index());
            for (List<Exit> way : decision.ways()) {
                List<Edge> edges = way.stream()
                        .map(exit -> inlined.edge(
                                exit.instruction(),
                                code.exitsOf(exit.instruction()).get(exit.number())))
                        .distinct()
                        .toList();
                List<Site> sites = edges.isEmpty()
                        ? List.of(inlined.site(decision.index()))
                        : edges.stream().map(Edge::site).toList();
                String description = jumps.contains(decision) && !way.isEmpty()
                        ? describer.condition(way.get(0), jumps.indexOf(decision), jumps.size())
                        : describer.switchCase(way);
                Goal goal = new Goal(
                        0,
                        path + ":" + number + "#" + (line.branches.size() + 1),
                        Kind.BRANCH,
                        path,
                        number,
                        method.ref(),
                        description,
                        approaches.to(sites, edges),
                        false,
                        null);
                line.branches.add(new Found(goal, method.probesAfter(way)));
            }
        }
    }

    private void addMutants(Line line, Counted counted, ProbedMethod method, Inlined inlined, Mutations mutations) {
        Code code = method.code();
        int number = code.lineOf(counted.index());
        Site site = inlined.site(counted.index());
        for (Mutations.Change change : mutations.at(counted.index())) {
            // To turn a condition is the solver's way to its boundary.
            List<Edge> edges = change.operator() == Mutation.Operator.BOUNDARY
                    ? code.exitsOf(counted.index()).stream()
                            .map(target -> inlined.edge(counted.index(), target))
                            .toList()
                    : List.of();
            List<Goal.Level> approach = new ArrayList<>(approaches.to(List.of(site), List.of()));
            approach.add(0, new Goal.Level(edges, List.of()));
            Goal goal = new Goal(
                    0,
                    path + ":" + number + "~" + (line.mutants.size() + 1),
                    Kind.LINE,
                    path,
                    number,
                    method.ref(),
                    change.description(),
                    List.copyOf(approach),
                    TrivialMethods.include(code),
                    new Mutation(change.operator(), site, counted.copies(), change.variant()));
            line.mutants.add(new Found(goal, List.of()));
        }
    }
}
