package dev.offshoot.core.symbolic;

import dev.offshoot.core.problem.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Answers from earlier answers: a superset of an unsatisfiable set has no solution, a subset of a solved set has that
 * set's, and a subset's solution may well hold for the whole. Giving up is remembered for the very same set alone.
 */
final class AnswerCache {
    /** How many solutions of subsets are evaluated, the latest first, before Z3 is asked. */
    private static final int REUSE_LIMIT = 4;

    private record Entry(int number, Set<Long> constraints, Answer answer) {}

    /** All that a smallest edit depends on. */
    record Narrowing(Set<Long> constraints, List<Long> wishes, List<Variable> variables) {}

    private final Z3 z3;
    private final Map<Set<Long>, Answer> answers = new HashMap<>();
    private final Map<Long, List<Entry>> byFirstConstraint = new HashMap<>();
    private final Map<Long, List<Entry>> solvedByConstraint = new HashMap<>();
    private final Map<Narrowing, Map<Variable, Long>> edits = new HashMap<>();

    AnswerCache(Z3 z3) {
        this.z3 = z3;
    }

    Answer decide(Set<Long> constraints, Decider next, Deadline deadline) {
        Answer same = answers.get(constraints);
        if (same != null) {
            return same;
        }
        Answer answer =
                fromSuperset(constraints).or(() -> fromSubsets(constraints)).orElseGet(() -> next.decide(constraints));
        // With more time, the same set may be easy.
        if (answer != Answer.Failure.GAVE_UP || !deadline.expired()) {
            remember(constraints, answer);
        }
        return answer;
    }

    private Optional<Answer> fromSuperset(Set<Long> constraints) {
        return constraints.stream()
                .map(constraint -> solvedByConstraint.getOrDefault(constraint, List.of()))
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of())
                .stream()
                .filter(entry -> entry.constraints().containsAll(constraints))
                .findFirst()
                .map(Entry::answer);
    }

    private Optional<Answer> fromSubsets(Set<Long> constraints) {
        List<Entry> subsets = constraints.stream()
                .flatMap(constraint -> byFirstConstraint.getOrDefault(constraint, List.of()).stream())
                .filter(entry -> constraints.containsAll(entry.constraints()))
                .sorted(Comparator.comparingInt(Entry::number).reversed())
                .toList();
        if (subsets.stream().anyMatch(entry -> entry.answer() == Answer.Failure.UNSATISFIABLE)) {
            return Optional.of(Answer.Failure.UNSATISFIABLE);
        }
        return subsets.stream()
                .limit(REUSE_LIMIT)
                .filter(entry -> entry.answer() instanceof Solution solution
                        && solution.satisfies(
                                z3,
                                constraints.stream()
                                        .filter(constraint ->
                                                !entry.constraints().contains(constraint))
                                        .toList()))
                .findFirst()
                .map(Entry::answer);
    }

    private void remember(Set<Long> constraints, Answer answer) {
        Entry entry = new Entry(answers.size(), Set.copyOf(constraints), answer);
        answers.put(entry.constraints(), answer);
        if (answer != Answer.Failure.GAVE_UP) {
            constraints.stream().limit(1).forEach(first -> file(entry, first, byFirstConstraint));
        }
        if (answer instanceof Solution) {
            constraints.forEach(constraint -> file(entry, constraint, solvedByConstraint));
        }
    }

    private static void file(Entry entry, long constraint, Map<Long, List<Entry>> index) {
        index.computeIfAbsent(constraint, key -> new ArrayList<>()).add(entry);
    }

    Optional<Map<Variable, Long>> editFor(Narrowing narrowing) {
        return Optional.ofNullable(edits.get(narrowing));
    }

    void rememberEdit(Narrowing narrowing, Map<Variable, Long> edit) {
        edits.put(narrowing, edit);
    }
}
