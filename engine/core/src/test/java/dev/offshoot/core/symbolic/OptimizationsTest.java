package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.z3.Native;
import dev.offshoot.core.problem.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Each optimization spares Z3 what it should. */
class OptimizationsTest {
    private static final Solution ZEROS = new Solution(Map.of());

    private final Z3 z3 = Z3.open();
    private final long x = z3.variable("x", Integer.SIZE);
    private final long y = z3.variable("y", Integer.SIZE);
    private final long z = z3.variable("z", Integer.SIZE);
    private final AnswerCache cache = new AnswerCache(z3);
    private final List<Set<Long>> putToZ3 = new ArrayList<>();

    @AfterEach
    void close() {
        z3.close();
    }

    @Test
    void independenceSolvesEachGroupThatTheTracedValuesMiss() {
        long tie = z3.equal(x, y);
        long w = z3.variable("w", Integer.SIZE);

        new Independence(z3).decide(set(above(x, 1), above(z, 2), below(w, 9), below(y, 5), tie), ZEROS, this::ask);

        assertThat(putToZ3).containsExactly(set(above(x, 1), below(y, 5), tie), set(above(z, 2)));
    }

    @Test
    void simplificationDropsWhatIsImplied() {
        assertThat(new Simplification(z3).apply(set(above(x, 10), below(y, 5), above(x, 100), above(x, 5))))
                .contains(set(below(y, 5), above(x, 100)));
    }

    @Test
    void simplificationFindsConflicts() {
        long tie = z3.equal(x, y);

        assertThat(new Simplification(z3).apply(set(above(x, 10), below(x, 5)))).isEmpty();
        assertThat(new Simplification(z3).apply(set(tie, z3.not(z3.or(List.of(tie))))))
                .isEmpty();
    }

    @Test
    void rewritingCollectsATermAndTakesConjunctionsApart() {
        long twiceLessOnce = z3.apply(Native::mkBvsub, z3.apply(Native::mkBvmul, number(2), x), x);
        long plusZero = z3.apply(Native::mkBvadd, y, number(0));

        assertThat(new Rewriting(z3).apply(set(z3.and(List.of(above(twiceLessOnce, 5), above(plusZero, 5))))))
                .contains(set(above(x, 5), above(y, 5)));
    }

    @Test
    void anOperatorWithoutARulePassesThrough() {
        long sort = Native.mkFpaSort32(z3.context);
        long first = Native.mkFpaToFpBv(z3.context, x, sort);
        long sum = Native.mkFpaAdd(
                z3.context, Native.mkFpaRne(z3.context), first, Native.mkFpaToFpBv(z3.context, y, sort));
        // The second is false for NaN, and so not to be folded.
        Set<Long> constraints =
                set(z3.apply(Native::mkFpaLt, first, sum), z3.apply(Native::mkFpaEq, sum, sum), below(y, 5));

        assertThat(new Rewriting(z3).apply(constraints)).contains(constraints);
        assertThat(new Simplification(z3).apply(constraints)).contains(constraints);
        new Independence(z3).decide(constraints, ZEROS, group -> {
            putToZ3.add(group);
            return Answer.Failure.GAVE_UP;
        });
        assertThat(putToZ3).containsExactly(constraints);
    }

    @Test
    void aSupersetOfAnUnsatisfiableSetIsNotAsked() {
        cached(above(x, 10), below(x, 5));

        assertThat(cached(above(y, 0), below(x, 5), above(x, 10))).isEqualTo(Answer.Failure.UNSATISFIABLE);
        assertThat(putToZ3).hasSize(1);
    }

    @Test
    void aSubsetOfASolvedSetIsNotAsked() {
        Answer ofBoth = cached(above(x, 10), below(y, 0));

        assertThat(cached(below(y, 0))).isInstanceOf(Solution.class).isEqualTo(ofBoth);
        assertThat(putToZ3).hasSize(1);
    }

    @Test
    void aSubsetsSolutionIsReusedOnlyWhereItHolds() {
        cached(above(x, 10));
        cached(above(x, 10), above(x, 3));
        cached(above(x, 10), above(y, 3));

        assertThat(putToZ3).containsExactly(set(above(x, 10)), set(above(x, 10), above(y, 3)));
    }

    @Test
    void givingUpIsRememberedForThatSetAlone() {
        cache.decide(set(above(x, 10)), constraints -> Answer.Failure.GAVE_UP, Deadline.never());

        assertThat(cached(above(x, 10))).isEqualTo(Answer.Failure.GAVE_UP);
        assertThat(cached(above(x, 10), below(x, 12))).isInstanceOf(Solution.class);
    }

    @Test
    void runningOutOfTimeIsNotRemembered() {
        cache.decide(set(above(x, 10)), constraints -> Answer.Failure.GAVE_UP, Deadline.after(Duration.ZERO));

        assertThat(cached(above(x, 10))).isInstanceOf(Solution.class);
    }

    private Answer cached(Long... constraints) {
        return cache.decide(set(constraints), this::ask, Deadline.never());
    }

    private Answer ask(Set<Long> constraints) {
        putToZ3.add(constraints);
        try (Checker checker = new Checker(z3, Deadline.never())) {
            return checker.decide(constraints);
        }
    }

    private static Set<Long> set(Long... constraints) {
        return new LinkedHashSet<>(List.of(constraints));
    }

    private long above(long term, int bound) {
        return z3.apply(Native::mkBvslt, number(bound), term);
    }

    private long below(long term, int bound) {
        return z3.apply(Native::mkBvslt, term, number(bound));
    }

    private long number(int value) {
        return z3.number(value, Integer.SIZE);
    }
}
