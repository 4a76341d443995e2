package dev.offshoot.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.template.Trial;
import dev.offshoot.model.GoalResult;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which goals and drivers the algorithms take first, and what a run is worth to the suite. */
class SelectionTest {
    @Test
    void theGeneticAlgorithmGoesDepthFirst() {
        Pursuit outer = pursuit(0, 5, 1);
        Pursuit inner = pursuit(1, 5, 3);
        Pursuit later = pursuit(2, 9, 1);

        assertThat(new Evolving(null, null, null, null, null, null).agenda(List.of(later, inner, outer)))
                .containsExactly(outer, inner, later);
    }

    @Test
    void theSolverTakesTheGoalsThatHaveALeadInRandomOrder() {
        List<Pursuit> all = IntStream.range(0, 12)
                .mapToObj(index -> pursuit(index, index, 1))
                .toList();
        List<Pursuit> led = all.subList(0, 10);
        led.forEach(pursuit -> pursuit.follow(new Pursuit.Lead(null, 1), false));
        var solving =
                new Solving(new Search.Tools(null, null, null, null, null, null), null, null, null, 1, new Random(0));

        assertThat(solving.agenda(all))
                .containsExactlyInAnyOrderElementsOf(led)
                .isNotEqualTo(led)
                .isNotEqualTo(solving.agenda(all));
    }

    @Test
    void theBetterHalfBreedsAndSeedsFillASmallPool() {
        Pursuit pursuit = pursuit(0, 1, 1);
        List<Trial> trials =
                IntStream.range(0, 8).mapToObj(any -> new Trial(null, null)).toList();
        pursuit.seeds().addAll(trials.subList(6, 8));
        assertThat(Evolving.bestHalf(pursuit))
                .zipSatisfy(
                        trials.subList(6, 8), (one, other) -> assertThat(one).isSameAs(other));

        for (int rank = 5; rank >= 0; rank--) {
            pursuit.population().offer(new Population.Member(trials.get(rank), 1f + rank, 1, rank), new Random(0));
        }

        assertThat(Evolving.bestHalf(pursuit))
                .zipSatisfy(
                        trials.subList(0, 4), (one, other) -> assertThat(one).isSameAs(other));
    }

    @Test
    void aGoalPaysOnceAndMostlyForBeingReached() {
        var fitness = new SuiteFitness(2);
        Goal goal = pursuit(1, 1, 1).goal();

        double near = fitness.lower(goal, 0.01f);
        double farther = fitness.lower(goal, 2);
        double there = fitness.lower(goal, 0);

        assertThat(near).isPositive().isLessThan(there / 3);
        assertThat(farther).isZero();
        assertThat(near + there).isCloseTo(1, within(1e-9));
        assertThat(fitness.lower(goal, 0)).isZero();
    }

    private static Pursuit pursuit(int index, int line, int depth) {
        return new Pursuit(new Goal(
                index,
                "" + index,
                GoalResult.Kind.LINE,
                "A.java",
                line,
                new MethodRef("A", "a", "()V"),
                "",
                Collections.nCopies(depth, new Goal.Level(List.of(), List.of())),
                false,
                null));
    }
}
