package dev.offshoot.worker.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.wire.Ending;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Local search alone, against distances that are worked out here. */
class SweepTest {
    private static final int RUNS = 3000;

    private final List<List<Object>> tried = new ArrayList<>();

    @Test
    void aFarIntegerIsReachedInFewRuns() {
        assertThat(sweep(values -> gaps((double) Math.abs((Long) values.get(0) + 7_654_321)), 5L))
                .containsExactly(-7_654_321L);
        assertThat(tried).hasSizeLessThan(400);
    }

    @Test
    void aFloatIsReachedDecimalByDecimal() {
        assertThat(sweep(values -> gaps(Math.abs((Double) values.get(0) - 31.4159)), 0.0))
                .containsExactly(31.4159);
    }

    @Test
    void booleansAndEnumsAreTriedInFull() {
        assertThat(sweep(
                        values -> gaps(
                                (Boolean) values.get(0) ? 0 : 1, ((EnumValue) values.get(1)).ordinal() == 2 ? 0 : 1),
                        false,
                        new EnumValue(5, 9)))
                .containsExactly(true, new EnumValue(2, 9));
    }

    @Test
    void aStringIsCutChangedAndGrownIntoTheOneThatIsWanted() {
        for (String start : Arrays.asList("", "zebra crossing", "Kex")) {
            assertThat(sweep(values -> gaps(between((String) values.get(0), "Key-7")), start))
                    .containsExactly("Key-7");
        }
    }

    @Test
    void aStringThatMovesNothingIsOnlyProbed() {
        sweep(values -> gaps(1), "a long text that no condition reads");

        assertThat(tried).hasSizeLessThan(5);
    }

    @Test
    void whatLowersTheSumOverAllGoalsIsKept() {
        assertThat(sweep(
                        values ->
                                gaps(Math.abs((Integer) values.get(0) - 9), Math.abs((Character) values.get(1) - 'Q')),
                        0,
                        'a'))
                .containsExactly(9, 'Q');
    }

    /** The best values when the sweep hands over. */
    private List<Object> sweep(Function<List<Object>, float[]> distances, Object... start) {
        Function<List<Object>, Result> run = values -> new Result(
                Ending.RETURNED, values, distances.apply(values), 0, 0, Collections.emptyList(), new byte[0]);
        BitSet all = new BitSet();
        all.set(0, 8);
        List<Object> best = new ArrayList<>();
        Search search = new Sweep(
                run.apply(Arrays.asList(start)), all, all, RUNS, Collections.emptyList(), new Random(1), last -> {
                    best.addAll(last.values);
                    return new HillClimb(last, new BitSet(), all, Collections.emptyList(), new Random(1));
                });
        for (List<Object> values = search.propose(); values != null; values = search.propose()) {
            tried.add(values);
            search.learn(run.apply(values));
        }
        return best;
    }

    private static float[] gaps(double... gaps) {
        float[] distances = new float[gaps.length];
        for (int i = 0; i < gaps.length; i++) {
            distances[i] = (float) Math.log1p(gaps[i]);
        }
        return distances;
    }

    private static double between(String text, String wanted) {
        double gap = Math.abs(text.length() - wanted.length());
        for (int i = 0; i < Math.min(text.length(), wanted.length()); i++) {
            gap += Math.abs(text.charAt(i) - wanted.charAt(i)) / 256.0;
        }
        return gap;
    }
}
