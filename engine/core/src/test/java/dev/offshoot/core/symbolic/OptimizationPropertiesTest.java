package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.z3.Native;
import dev.offshoot.core.problem.Deadline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** No optimization changes an answer. */
class OptimizationPropertiesTest {
    private static final ClassSize ANY_SIZE = new ClassSize(1, 1);
    private static final int[] WIDTHS = {8, 32, 64};

    @Test
    void everyCombinationAnswersAsPlainZ3AndItsSolutionsHold() {
        Set<Boolean> seen = new HashSet<>();
        for (int seed = 0; seed < 7; seed++) {
            try (Z3 z3 = Z3.open()) {
                int bits = seed < WIDTHS.length ? WIDTHS[seed] : 8;
                List<Question> questions = seed == 6
                        ? new RandomFormulas(z3, seed, 32, false).withFloors().relatedQuestions(8)
                        : new RandomFormulas(z3, seed, bits, bits == 8).relatedQuestions(12);
                List<Boolean> expected = questions.stream()
                        .map(question -> isSatisfiable(z3, question.constraints()))
                        .toList();
                seen.addAll(expected);
                for (Optimizing optimizing : Optimizing.combinations()) {
                    Solver solver = solver(z3, optimizing);
                    assertThat(questions.stream().map(question -> solves(solver, question)))
                            .as("seed %d, %s", seed, optimizing)
                            .isEqualTo(expected);
                }
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void everyCombinationRepeatsItsEditsAndTheyHold() {
        for (Optimizing optimizing : Optimizing.combinations()) {
            assertThat(editsUnder(optimizing)).as("%s", optimizing).isNotEmpty().isEqualTo(editsUnder(optimizing));
        }
    }

    @Test
    void rewritingKeepsTheMeaning() {
        assertKeepsTheMeaning(1, z3 -> new Rewriting(z3)::apply);
    }

    @Test
    void simplificationKeepsTheMeaning() {
        assertKeepsTheMeaning(3, z3 -> new Simplification(z3)::apply);
    }

    /** By evaluation, which is fast enough to try every rule many times. */
    private static void assertKeepsTheMeaning(
            int setSize, Function<Z3, Function<Set<Long>, Optional<Set<Long>>>> optimization) {
        int changed = 0;
        try (Z3 z3 = Z3.open()) {
            for (int seed = 0; seed < 3_000; seed++) {
                var formulas = new RandomFormulas(z3, seed, WIDTHS[seed % WIDTHS.length], true);
                Set<Long> before = new LinkedHashSet<>(formulas.constraints(setSize));
                Set<Long> after = optimization.apply(z3).apply(before).orElse(Set.of(z3.truth(false)));
                for (int trial = 0; trial < 12 && !after.equals(before); trial++) {
                    Solution values = formulas.assignment();
                    assertThat(values.satisfies(z3, after)).as("seed %d", seed).isEqualTo(values.satisfies(z3, before));
                }
                changed += after.equals(before) ? 0 : 1;
            }
        }
        assertThat(changed).isGreaterThan(200);
    }

    private static List<Map<Variable, Long>> editsUnder(Optimizing optimizing) {
        List<Map<Variable, Long>> edits = new ArrayList<>();
        try (Z3 z3 = Z3.open()) {
            Solver solver = solver(z3, optimizing);
            for (Question question : new RandomFormulas(z3, 7, 8, false).relatedQuestions(6)) {
                try (var inquiry = new Inquiry(solver, question.variables(), question.wishes(), Deadline.never())) {
                    if (inquiry.demand(question.constraints()) instanceof Solution solution) {
                        Map<Variable, Long> edit = inquiry.smallestEdit(solution);
                        Solution edited = Solution.assigning(
                                z3, question.variables(), variable -> edit.getOrDefault(variable, variable.old()));
                        assertThat(edited.satisfies(z3, question.constraints())).isTrue();
                        edits.add(edit);
                    }
                }
            }
        }
        return edits;
    }

    private static Solver solver(Z3 z3, Optimizing optimizing) {
        return new Solver(Optimizers.over(z3), optimizing.chooseFor(ANY_SIZE), question -> {});
    }

    private static boolean solves(Solver solver, Question question) {
        List<Long> soFar = new ArrayList<>();
        try (var inquiry = new Inquiry(solver, question.variables(), question.wishes(), Deadline.never())) {
            for (List<Long> batch : question.batches()) {
                soFar.addAll(batch);
                Answer answer = inquiry.demand(batch);
                if (!(answer instanceof Solution solution)) {
                    assertThat(answer).isEqualTo(Answer.Failure.UNSATISFIABLE);
                    return false;
                }
                assertThat(solution.satisfies(solver.z3(), soFar))
                        .as("the solution under %s holds", solver.chosen())
                        .isTrue();
            }
        }
        return true;
    }

    /** With none of the engine's classes in between. */
    private static boolean isSatisfiable(Z3 z3, List<Long> constraints) {
        long solver = Native.mkSimpleSolver(z3.context);
        Native.solverIncRef(z3.context, solver);
        Native.solverAssert(z3.context, solver, z3.and(constraints));
        int answer = Native.solverCheck(z3.context, solver);
        Native.solverDecRef(z3.context, solver);
        assertThat(answer).isNotZero();
        return answer > 0;
    }
}
