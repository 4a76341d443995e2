package dev.offshoot.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.template.Trial;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PopulationTest {
    private final Population population = new Population();
    private final Random random = new Random(0);
    private final IdentityHashMap<Trial, Population.Member> members = new IdentityHashMap<>();

    @Test
    void nearerComesFirstAndThenSmaller() {
        offer(1.5f, 1, 1);
        offer(0.5f, 9, 2);
        offer(0.5f, 3, 3);

        assertThat(kinds()).containsExactly(3, 2, 1);
    }

    @Test
    void manyAnswersOfTheSolverForOneDriverLeaveRoomForTheOthers() {
        IntStream.range(1, 20).forEach(kind -> offer(0.9f, kind, kind));
        IntStream.range(1, 100).forEach(answer -> offer(0.5f / answer, 1, 0));

        assertThat(kinds())
                .hasSize(Population.SIZE)
                .startsWith(0)
                .filteredOn(kind -> kind == 0)
                .hasSize(3);
    }

    @Test
    void localSearchHasEachKindOnceUntilItGetsNearer() {
        offer(0.5f, 1, 1);
        offer(0.6f, 1, 1);
        offer(3.5f, 1, 2);

        assertThat(population.takeUnsearched()).isPresent();
        assertThat(population.takeUnsearched()).isEmpty();
        offer(0.4f, 1, 1);
        assertThat(population.takeUnsearched())
                .map(trial -> members.get(trial).distance())
                .contains(0.4f);
    }

    private void offer(float distance, double cost, int kind) {
        var member = new Population.Member(new Trial(null, null), distance, cost, kind);
        members.put(member.trial(), member);
        population.offer(member, random);
    }

    private List<Integer> kinds() {
        return population.ranked().stream()
                .map(trial -> members.get(trial).kind())
                .toList();
    }
}
