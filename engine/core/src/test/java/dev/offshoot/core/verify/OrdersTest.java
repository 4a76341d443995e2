package dev.offshoot.core.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.verify.Result.Ending;
import dev.offshoot.model.Framework;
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
    private static final Result LATE = Result.of(Ending.OUT_OF_TIME, "");
    private static final Result CRASHED = Result.of(Ending.GUARD_TRIPPED, "it hangs, or crashes the JVM");
    private static final Orders.Jvm QUIET = jvm((step, earlier) -> PASSED);
    private static final Orders.Jvm TIME_IS_UP = jvm((step, earlier) -> LATE);

    @Test
    void eachTestThatFailsInItsOwnLoaderIsJudgedByItsOwnJvm() {
        Verifier.Steadiness found = run(
                jvm((step, earlier) ->
                        step.mode() == Mode.ALONE || (step.id().equals("a2") && earlier.isEmpty()) ? FAILED : PASSED),
                QUIET);

        assertThat(found.rejected()).containsOnlyKeys("a2");
        assertThat(found.unfinished()).isEmpty();
    }

    @Test
    void oneThatGetsNoJvmOfItsOwnInTimeIsUnfinished() {
        Orders.Jvm first = jvm((step, earlier) -> step.mode() == Mode.ALONE && isInA(step) ? FAILED : PASSED);

        Verifier.Steadiness found = run(plan -> (plan.size() == 1 ? TIME_IS_UP : first).run(plan), QUIET);

        assertThat(found.rejected()).isEmpty();
        assertThat(found.unfinished()).containsOnly("a1", "a2");
    }

    @Test
    void aTestThatBreaksAnExistingOneIsRejectedAlone() {
        Verifier.Steadiness found = run(
                jvm((step, earlier) -> isOldInA(step) && earlier.contains("a2") ? failing("A#old") : PASSED), QUIET);

        assertThat(found.rejected()).containsOnlyKeys("a2");
    }

    @Test
    void aClassLosesItsNewTestsWhenItsTroubleIsTracedToNone() {
        for (Result trouble : List.of(failing("A#old"), failing("A#w", "A#x", "A#y", "A#z"), CRASHED)) {
            assertThat(run(wholeOfA(trouble), QUIET).rejected()).containsOnlyKeys("a1", "a2");
        }
    }

    @Test
    void soItDoesWhenTimeEndsTheSearchForTheCulprit() {
        Orders.Jvm first = wholeOfA(failing("A#old"));

        Verifier.Steadiness found = run(plan -> (isOldInA(plan.get(0)) ? TIME_IS_UP : first).run(plan), TIME_IS_UP);

        assertThat(found.rejected()).containsOnlyKeys("a1", "a2");
    }

    @Test
    void troubleThatAClassHasWithoutNewTestsCostsNone() {
        for (Result trouble : List.of(failing("A#w", "A#x", "A#y", "A#z"), CRASHED)) {
            assertThat(run(wholeOfA(trouble), wholeOfA(trouble)).rejected()).isEmpty();
        }
    }

    @Test
    void aJvmThatDoesNotStartIsNoMatterOfBudget() {
        Verifier.Steadiness found = run(jvm((step, earlier) -> Result.of(Ending.NO_JVM, "nothing ran")), QUIET);

        assertThat(found.unfinished()).isEmpty();
        assertThat(found.rejected().values())
                .hasSize(3)
                .allMatch(miss ->
                        miss.detail().contains("nothing ran") && !miss.detail().contains("--budget"));
    }

    private static Verifier.Steadiness run(Orders.Jvm patched, Orders.Jvm unpatched) {
        var existing = new Neighbours(Map.of("A", Duration.ZERO, "B", Duration.ZERO), Set.of());
        return new Orders(
                        List.of(test("A", "a1"), test("A", "a2"), test("B", "b1")),
                        existing,
                        List.of(),
                        patched,
                        unpatched)
                .run();
    }

    private static Step test(String className, String id) {
        return new Step(Mode.ONCE, id, Framework.JUPITER, className, id);
    }

    private static boolean isInA(Step step) {
        return step.className().equals("A");
    }

    private static boolean isOldInA(Step step) {
        return step.mode() == Mode.EXISTING && isInA(step);
    }

    private static Result failing(String... names) {
        return new Result(Ending.PASSED, "", 0, List.of(names), new BitSet());
    }

    private static Orders.Jvm wholeOfA(Result result) {
        return jvm((step, earlier) -> isOldInA(step) && step.method().isEmpty() ? result : PASSED);
    }

    /** A step's result follows from it and the ids of the steps before it. */
    private static Orders.Jvm jvm(BiFunction<Step, List<String>, Result> rule) {
        return plan -> IntStream.range(0, plan.size())
                .mapToObj(i -> rule.apply(
                        plan.get(i), plan.subList(0, i).stream().map(Step::id).toList()))
                .toList();
    }
}
