package dev.offshoot.core.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.verify.Result.Ending;
import dev.offshoot.model.Framework;
import dev.offshoot.model.Miss;
import dev.offshoot.worker.verify.VerifierMain.Mode;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Class A has the new tests a1 and a2, and class B has b1. */
class OrdersTest {
    private static final Result PASSED = Result.of(Ending.PASSED, "");
    private static final Result FAILED = Result.of(Ending.FAILED, "it failed");
    private static final Result CRASHED = Result.of(Ending.GUARD_TRIPPED, "it hangs, or crashes the JVM");
    private static final Orders.Jvm QUIET = jvm((step, earlier) -> PASSED);

    @Test
    void eachTestThatFailsInItsOwnLoaderIsJudgedByItsOwnJvm() {
        Map<String, Miss> found = run(
                jvm((step, earlier) ->
                        step.mode() == Mode.ALONE || (step.id().equals("a2") && earlier.isEmpty()) ? FAILED : PASSED),
                QUIET);

        assertThat(found).containsOnlyKeys("a2");
    }

    @Test
    void aTestThatBreaksAnExistingOneIsRejectedAlone() {
        Map<String, Miss> found = run(
                jvm((step, earlier) -> isOldInA(step) && earlier.contains("a2") ? failing("A#old") : PASSED), QUIET);

        assertThat(found).containsOnlyKeys("a2");
    }

    @Test
    void aClassLosesItsNewTestsWhenItsTroubleIsTracedToNone() {
        for (Result trouble : List.of(failing("A#old"), failing("A#w", "A#x", "A#y", "A#z"), CRASHED)) {
            assertThat(run(wholeOfA(trouble), QUIET)).containsOnlyKeys("a1", "a2");
        }
    }

    @Test
    void troubleThatAClassHasWithoutNewTestsCostsNone() {
        for (Result trouble : List.of(failing("A#w", "A#x", "A#y", "A#z"), CRASHED)) {
            assertThat(run(wholeOfA(trouble), wholeOfA(trouble))).isEmpty();
        }
    }

    @Test
    void aJvmThatDoesNotStartIsNoMatterOfBudget() {
        Map<String, Miss> found = run(jvm((step, earlier) -> Result.of(Ending.NO_JVM, "nothing ran")), QUIET);

        assertThat(found.values())
                .hasSize(3)
                .allMatch(miss ->
                        miss.detail().contains("nothing ran") && !miss.detail().contains("time budget"));
    }

    private static Map<String, Miss> run(Orders.Jvm patched, Orders.Jvm unpatched) {
        var existing = new Neighbours(Map.of("A", Duration.ZERO, "B", Duration.ZERO), Set.of());
        return new Orders(
                        List.of(test("A", "a1"), test("A", "a2"), test("B", "b1")),
                        existing,
                        List.of(),
                        patched,
                        unpatched)
                .run();
    }

    private static PlanStep test(String className, String id) {
        return new PlanStep(Mode.ONCE, id, Framework.JUPITER, className, id);
    }

    private static boolean isInA(PlanStep step) {
        return step.className().equals("A");
    }

    private static boolean isOldInA(PlanStep step) {
        return step.mode() == Mode.EXISTING && isInA(step);
    }

    private static Result failing(String... names) {
        return new Result(Ending.PASSED, "", 0, List.of(names), new BitSet(), Map.of());
    }

    private static Orders.Jvm wholeOfA(Result result) {
        return jvm((step, earlier) -> isOldInA(step) && step.method().isEmpty() ? result : PASSED);
    }

    /** A step's result follows from it and the ids of the steps before it. */
    private static Orders.Jvm jvm(BiFunction<PlanStep, List<String>, Result> rule) {
        return plan -> IntStream.range(0, plan.size())
                .mapToObj(i -> rule.apply(
                        plan.get(i),
                        plan.subList(0, i).stream().map(PlanStep::id).toList()))
                .toList();
    }
}
