package dev.offshoot.core.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.goal.Subject;
import dev.offshoot.worker.probe.Probes;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DistancesTest {
    private static Subject comparisons;
    private Loaded loaded;

    @BeforeAll
    static void compile(@TempDir Path root) throws IOException {
        comparisons = Subject.fixture(root, "Comparisons");
    }

    @BeforeEach
    void load() throws IOException {
        loaded = Loaded.overlay(comparisons);
    }

    private float distance(String method, Object argument) throws ReflectiveOperationException {
        Probes.reset();
        loaded.call("Comparisons", method, argument);
        return Probes.distances()[comparisons.lineGoal(method).index()];
    }

    static Stream<Arguments> everNearerInputs() {
        return Stream.of(
                row("ints", Integer.MIN_VALUE, 0, 1, 100_002, 99_999, 100_000),
                row("longs", Long.MIN_VALUE, 0L, (1L << 60) - 1, 1L << 60, Long.MAX_VALUE),
                row("floats", Float.NaN, 1e30f, 0f, -2.5f, -3f),
                row("doubles", Double.NEGATIVE_INFINITY, 1e300, 1.0, 0.126, 0.1251, 0.125),
                row("chars", 'a', 'z', 'p', 'q'),
                row("keys", Integer.MIN_VALUE, 1, 490, 9001, 500),
                // "BB" has the hash of "Aa", and is no nearer for that.
                row("labels", "", "BB", "zebrb", "Aa"),
                row("same", null, "", "o", "op", "opa", "opeA", "opem", "open"),
                row("objects", 7, "shut", "opem", "open"),
                row("anyCase", "shut", "OPEA", "OPEM", "OPEN"),
                row("starts", "", "abc", "-bc", "--c"),
                row("ends", "v", "a.txt", "long name.tsv", "a.csv"),
                row("holds", "", "abc", "abc=xyz", "a=>b"),
                row("empty", "abc", "a", ""),
                row("amounts", BigDecimal.ONE, new BigDecimal("99"), new BigDecimal("99.5"), new BigDecimal("99.6")),
                row("dates", LocalDate.of(2030, 1, 1), LocalDate.of(2001, 3, 1), LocalDate.of(2001, 2, 27)),
                row("compared", 900, 43, 42),
                row("boxes", "7", 1_000L, 8L, 7L),
                row("members", "", "g", "gre", "greem", "green"),
                row("mapKeys", 0, 400, 403, 404),
                row("drained", List.of(1, 2, 3), new HashSet<>(List.of(1, 2)), List.of(1), List.of()),
                row("flags", "", "x", "abzd", "ab-d", "ab:d", "ab;d"));
    }

    private static Arguments row(String method, Object... inputs) {
        return Arguments.of(method, Arrays.asList(inputs));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("everNearerInputs")
    void aNearerInputHasASmallerDistance(String method, List<Object> inputs) throws ReflectiveOperationException {
        List<Float> distances = new ArrayList<>();
        for (Object input : inputs) {
            distances.add(distance(method, input));
        }
        assertThat(distances)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates()
                .allMatch(distance -> distance < 1)
                .endsWith(0f);
    }

    @Test
    void theWholePartCountsTheLevelsLeft(@TempDir Path root) throws IOException, ReflectiveOperationException {
        Subject paths = Subject.fixture(root, "Paths");
        Loaded overlay = Loaded.overlay(paths);
        int deep = paths.lineGoal("deep").index();
        assertThat(Probes.distances()[deep]).isInfinite();
        overlay.call("Paths", "caller", 0);
        assertThat(Probes.distances()[deep]).isStrictlyBetween(5f, 6f);
        overlay.call("Paths", "nested", -1, 0);
        assertThat(Probes.distances()[deep]).isStrictlyBetween(2f, 3f);
        overlay.call("Paths", "caller", 60);
        assertThat(Probes.distances()[deep]).isStrictlyBetween(1f, 2f);
        overlay.call("Paths", "caller", 100);
        assertThat(Probes.distances()[deep]).isStrictlyBetween(0f, 1f);
    }

    @Test
    void comparedValuesAreSampledWithTheirTypes() throws ReflectiveOperationException {
        loaded.call("Comparisons", "ints", 3);
        loaded.call("Comparisons", "longs", 4L);
        loaded.call("Comparisons", "floats", 1f);
        loaded.call("Comparisons", "chars", 'a');
        loaded.call("Comparisons", "labels", "x");
        assertThat(Probes.operands())
                .containsExactlyInAnyOrder(3, 100_000, 4L, 1L << 60, 1f, -2.5f, 'a', 'q', "x", "Aa", "BB", "zebra");
        Probes.reset();
        assertThat(Probes.operands()).isEmpty();
    }

    @Test
    void aLongRunKeepsASmallSampleWithItsNearestMiss() throws ReflectiveOperationException {
        for (int n = 0; n < 1_000; n++) {
            loaded.call("Comparisons", "ints", n == 500 ? 99_999 : n);
        }
        assertThat(Probes.operands()).hasSizeLessThan(20).contains(99_999, 100_000);
    }

    @Test
    void hooksNeverCallTheObjectsThatAreCompared() throws ReflectiveOperationException {
        List<String> calls = new ArrayList<>();
        Object watched = new Object() {
            @Override
            public String toString() {
                calls.add("toString");
                return "open";
            }
        };
        assertThat(distance("objects", watched)).isStrictlyBetween(0f, 1f);
        assertThat(calls).isEmpty();
    }

    @Test
    void hooksNeverLookIntoAProjectsCollectionNotEvenThroughAView() throws ReflectiveOperationException {
        List<String> calls = new ArrayList<>();
        List<Integer> own = new AbstractList<>() {
            @Override
            public Integer get(int index) {
                calls.add("get");
                return 1;
            }

            @Override
            public int size() {
                calls.add("size");
                return 3;
            }
        };

        distance("drained", Collections.unmodifiableList(own));

        assertThat(calls).as("the one call is isEmpty's own").containsExactly("size");
    }

    @Test
    void aKeyAndTheMemberNearestToItAreSampled() throws ReflectiveOperationException {
        loaded.call("Comparisons", "members", "rex");

        assertThat(Probes.operands()).containsExactlyInAnyOrder("rex", "red");
    }

    @Test
    void otherThreadsLoseNoGoalAndSeeNoError() throws ClassNotFoundException {
        loaded.loadClass("Comparisons");
        assertThat(IntStream.range(0, 10_000).parallel().allMatch(this::keysReturns))
                .isTrue();
        assertThat(Probes.distances()[comparisons.lineGoal("keys").index()]).isZero();
    }

    private boolean keysReturns(int n) {
        try {
            return loaded.call("Comparisons", "keys", n) == null;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
