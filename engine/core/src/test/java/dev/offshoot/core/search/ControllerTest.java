package dev.offshoot.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Mutation;
import dev.offshoot.model.GoalResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ControllerTest {
    private final List<Pursuit> goals =
            IntStream.range(0, 4).mapToObj(index -> pursuit(index, false)).toList();
    private final Player first = Player.of((Ordering) active -> active);
    private final Player second =
            Player.of((Ordering) active -> List.of(active.get(3), active.get(2), active.get(1), active.get(0)));
    private int reached;

    @Test
    void atALimitOfZeroTheAlgorithmsSwitchAfterEachGoalAndKeepTheirOwnOrders() {
        assertThat(turns(new Interleaving.Limit(0), 10, move -> {})).isEqualTo("a0 b3 a1 b2 a2 b1 a3 b0 a0 b3");
    }

    @Test
    void atAHalfTheySwitchAfterHalfTheGoals() {
        assertThat(turns(new Interleaving.Limit(0.5), 8, move -> {})).isEqualTo("a0 a1 b3 b2 a2 a3 b1 b0");
    }

    @Test
    void atOneEachGoesThroughAllItsGoals() {
        assertThat(turns(new Interleaving.Limit(1), 9, move -> {})).isEqualTo("a0 a1 a2 a3 b3 b2 b1 b0 a0");
    }

    @Test
    void byTimeASlowAlgorithmHasFewerGoalsAStint() {
        assertThat(turns(
                        new Interleaving.ByTime(Duration.ofMillis(30)),
                        6,
                        move -> book(move, move.player().equals(first) ? 10 : 50, 0)))
                .isEqualTo("a0 a1 a2 b3 a3 a0");
    }

    @Test
    void byGainAnAlgorithmHandsOverOnceItHasReachedEnough() {
        assertThat(turns(
                        new Interleaving.ByGain(2),
                        7,
                        move -> reached += move.player().equals(first) ? 1 : 0))
                .isEqualTo("a0 a1 b3 b2 b1 b0 a2");
    }

    @Test
    void manyMutantsGetAboutAQuarterOfTheTurnsUnderEveryRule() {
        List<Pursuit> mixed = IntStream.range(0, 46)
                .mapToObj(index -> pursuit(index, index >= 6))
                .toList();
        for (Interleaving rule : List.of(new Interleaving.Adaptive(), new Interleaving.Limit(0.5))) {
            Controller controller = Controller.of(rule, List.of(first), () -> 0, new Random(0));
            assertThat(Stream.generate(() -> controller.next(mixed).orElseThrow())
                            .limit(900)
                            .peek(move -> book(move, 1, 0)))
                    .filteredOn(move -> move.pursuit().goal().isMutant())
                    .hasSizeBetween(150, 320);
        }
    }

    @Test
    void theOpeningLastsWhileManyGoalsFallAndASmallChangeHasOneOnlyInAHurry() {
        List<Pursuit> many =
                IntStream.range(0, 50).mapToObj(index -> pursuit(index, false)).toList();
        var opening = new Opening();

        assertThat(Stream.of(0, 0, 5, 40, 60, 62, 99).map(found -> opening.lasts(many, found, Duration.ofMinutes(1))))
                .containsExactly(true, true, true, true, true, false, false);
        assertThat(new Opening().lasts(goals, 0, Duration.ofMinutes(1))).isFalse();
        var hurried = new Opening();
        assertThat(Stream.of(0, 0, 1, 2, 2).map(found -> hurried.lasts(goals, found, Duration.ofSeconds(8))))
                .containsExactly(true, true, true, true, false);
    }

    @Test
    void timeGoesToTheAlgorithmThatPaysAndFollowsWhenThatChanges() {
        Controller controller = controller(new Interleaving.Adaptive());
        play(controller, 2000, move -> book(move, 10, move.player().equals(first) ? 0.1 : 0));
        double firstThen = first.payoff().millis();
        double secondThen = second.payoff().millis();
        play(controller, 6000, move -> book(move, 10, move.player().equals(first) ? 0 : 0.1));

        assertThat(secondThen).isPositive().isLessThan(firstThen / 4);
        assertThat(second.payoff().millis() - secondThen)
                .isGreaterThan(2 * (first.payoff().millis() - firstThen));
    }

    @Test
    void aGoalThatNeverGetsNearerCannotEatTheBudget() {
        int[] turns = new int[goals.size()];
        play(controller(new Interleaving.Adaptive()), 2000, move -> {
            int goal = move.pursuit().goal().index();
            book(move, 50, 0);
            turns[goal]++;
            if (goal > 0) {
                var nearer = new Population.Member(null, 1f / turns[goal], 1, 0);
                move.pursuit().offer(nearer, null, new Random(0));
            }
        });

        assertThat(turns[0]).isPositive().isLessThan(turns[1] / 3);
    }

    @Test
    void anAlgorithmWithNothingToDoIsPassedOverAndWithNoneLeftTheSearchEnds() {
        Player idle = Player.of((Ordering) active -> List.of());
        for (Interleaving rule : List.of(new Interleaving.Adaptive(), new Interleaving.Limit(1))) {
            Controller controller = Controller.of(rule, List.of(idle, first), () -> 0, new Random(0));

            assertThat(controller.next(goals)).map(Player.Move::player).contains(first);
            assertThat(controller.next(List.of())).isEmpty();
        }
    }

    @Test
    void localSearchComesMoreOftenAndRunsLongerWhileItSucceedsButNeverStops() {
        var paying = new Pace();
        var idle = new Pace();
        for (int i = 0; i < 500; i++) {
            paying.begin().accept(i % 2);
            idle.begin().accept(0);
        }

        assertThat(paying.rate()).isGreaterThan(new Pace().rate()).isLessThan(1);
        assertThat(paying.runs()).isGreaterThan(new Pace().runs());
        assertThat(idle.rate()).isPositive().isLessThan(new Pace().rate());
        assertThat(idle.runs()).isGreaterThan(1).isLessThan(new Pace().runs());
    }

    private String turns(Interleaving rule, int count, Consumer<Player.Move> outcome) {
        List<String> turns = new ArrayList<>();
        play(
                controller(rule),
                count,
                outcome.andThen(move -> turns.add((move.player().equals(first) ? "a" : "b")
                        + move.pursuit().goal().index())));
        return String.join(" ", turns);
    }

    private Controller controller(Interleaving rule) {
        return Controller.of(rule, List.of(first, second), () -> reached, new Random(0));
    }

    private void play(Controller controller, int count, Consumer<Player.Move> outcome) {
        for (int i = 0; i < count; i++) {
            outcome.accept(controller.next(goals).orElseThrow());
        }
    }

    private static void book(Player.Move move, double millis, double gain) {
        new Turn(move.pursuit(), move.player().payoff()).book(millis, gain);
    }

    private static Pursuit pursuit(int index, boolean mutant) {
        return new Pursuit(new Goal(
                index,
                "" + index,
                GoalResult.Kind.LINE,
                "A.java",
                index,
                new MethodRef("A", "a", "()V"),
                "",
                List.of(),
                false,
                mutant
                        ? new Mutation(
                                Mutation.Operator.NEGATED_CONDITION,
                                new Site(new MethodRef("A", "a", "()V"), 0),
                                List.of(),
                                0)
                        : null));
    }

    /** An algorithm that only has an order. */
    private interface Ordering extends Algorithm {
        @Override
        default void attempt(Turn turn) {}
    }
}
