package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.worker.trace.term.InputId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InputsTest {
    private static final int HOLES = 5;
    private static final int LENGTH = 200;

    private record Pair(Inputs inputs, BitSet plain) {}

    @Test
    void unionsOfRangesAgreeWithPlainSets() {
        Random random = new Random(1);
        Inputs.Universe universe = new Inputs.Universe(Collections.nCopies(HOLES, "x".repeat(LENGTH)));
        List<Pair> sets = new ArrayList<>(List.of(new Pair(universe.none(), new BitSet())));
        for (int round = 0; round < 1_000; round++) {
            int hole = random.nextInt(HOLES);
            int from = random.nextInt(LENGTH - 8);
            int to = from + random.nextInt(8);
            Pair earlier = sets.get(random.nextInt(sets.size()));
            BitSet plain = (BitSet) earlier.plain().clone();
            plain.set(hole * LENGTH + from, hole * LENGTH + to + 1);
            Inputs range = universe.range(InputId.ofCharacter(hole, from), InputId.ofCharacter(hole, to));
            sets.add(new Pair(earlier.inputs().union(range), plain));
        }

        for (Pair set : sets) {
            Pair other = sets.get(random.nextInt(sets.size()));
            assertThat(set.inputs().intersects(other.inputs()))
                    .isEqualTo(set.plain().intersects(other.plain()));
            for (int hole = 0; hole < HOLES; hole++) {
                BitSet characters = set.plain().get(hole * LENGTH, (hole + 1) * LENGTH);
                assertThat(set.inputs().characters(hole)).isEqualTo(characters);
                assertThat(set.inputs().holes().get(hole)).isEqualTo(!characters.isEmpty());
            }
        }
    }
}
