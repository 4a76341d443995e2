package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.microsoft.z3.Native;
import dev.offshoot.worker.EnumValue;
import dev.offshoot.worker.trace.state.Scalars;
import dev.offshoot.worker.trace.term.InputId;
import dev.offshoot.worker.trace.term.Op;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Traces an expression on one random input, and has Z3 evaluate its term on another. Unless the second input leaves
 * the path, the JVM must compute the same.
 */
class AgreementTest {
    private static final int COMPARISONS = 25;
    private static final int TRIAL_LIMIT = 600;
    private static final int RESULT_HOLE = 15;
    private static final String LETTERS = "aabAB01 ,-";
    private static final long[] EDGES = {
        0,
        1,
        -1,
        2,
        31,
        32,
        33,
        63,
        64,
        127,
        128,
        255,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        Long.MAX_VALUE,
        Long.MIN_VALUE
    };

    private static final double[] FLOAT_EDGES = {
        0.0,
        -0.0,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Float.MIN_VALUE,
        -Float.MAX_VALUE,
        0x1p31,
        -0x1p31,
        0x1p63,
        -0x1p63,
        Math.nextDown(0.5),
        0x1p52 + 1
    };

    @TestFactory
    Stream<DynamicTest> everyOperatorAndModelAgreesWithTheJvm(@TempDir Path root)
            throws IOException, ClassNotFoundException {
        List<String> expressions = Traced.resource("expressions.txt")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        StringBuilder methods = new StringBuilder();
        for (int index = 0; index < expressions.size(); index++) {
            methods.append("static long e%d() { read(); return compared(number(%s)); }\n"
                    .formatted(index, expressions.get(index)));
        }
        String source = Traced.resource("Expressions.java").replace("// The expressions go here.", methods);
        Traced fixture = Traced.compile(root, "Expressions", source, 17);
        return IntStream.range(0, expressions.size())
                .mapToObj(index ->
                        dynamicTest(expressions.get(index), () -> check(fixture, "e" + index, expressions.get(index))))
                .onClose(fixture::close);
    }

    private static void check(Traced fixture, String method, String expression) {
        Random random = new Random(expression.hashCode());
        int compared = 0;
        try (Z3 z3 = Z3.open()) {
            for (int trial = 0; trial < TRIAL_LIMIT && compared < COMPARISONS; trial++) {
                List<Object> first = inputs(random);
                List<Object> second = mutated(first, random);
                if (ArithmeticException.class.getName().equals(fixture.plainResult(method, second))
                        && fixture.plainResult(method, first) instanceof Long result) {
                    first.set(RESULT_HOLE, result);
                    assertThat(compare(z3, fixture, fixture.trace(method, first), second))
                            .as("traced on %s, kept to the path by %s, which throws", first, second)
                            .isFalse();
                } else if (fixture.plainResult(method, first) instanceof Long firstResult
                        && fixture.plainResult(method, second) instanceof Long secondResult
                        && (!firstResult.equals(secondResult) || trial % 16 == 0)) {
                    first.set(RESULT_HOLE, firstResult);
                    second.set(RESULT_HOLE, secondResult);
                    compared += compare(z3, fixture, fixture.trace(method, first), second) ? 1 : 0;
                }
            }
        }
        assertThat(compared).as("inputs that kept to the path").isGreaterThanOrEqualTo(3);
    }

    private static boolean compare(Z3 z3, Traced fixture, Trace trace, List<Object> second) {
        assertThat(trace.log().faults()).as("%s", trace.values()).isEmpty();
        // A pattern is never encoded, so the one here matches whatever the characters are.
        if (!Set.of("java/util/regex/Matcher.find()Z")
                .containsAll(trace.log().unmodelled().keySet())) {
            return false;
        }
        Inputs everything = new Inputs.Universe(second).range(0, InputId.lastOf(RESULT_HOLE));
        FormulaEncoder encoder = new FormulaEncoder(z3, trace, everything, false);
        Demands demands = new Demands(fixture.subject.program(), trace);
        List<Long> path = new ArrayList<>();
        trace.steps().forEach(step -> path.add(encoder.encode(demands.toRepeat(step))));
        long sameResult = path.remove(path.size() - 1);
        boolean onPath = holds(z3, encoder, z3.and(path), second);
        assertThat(!onPath || holds(z3, encoder, sameResult, second))
                .as("traced on %s, evaluated on %s", trace.values(), second)
                .isTrue();
        return onPath;
    }

    private static boolean holds(Z3 z3, FormulaEncoder encoder, long condition, List<Object> values) {
        long[] variables = Z3.handles(encoder.variables().values());
        long[] numbers = encoder.variables().keySet().stream()
                .mapToLong(variable -> z3.number(valueIn(values, variable), variable.bits()))
                .toArray();
        long closed = Native.substitute(z3.context, condition, variables.length, variables, numbers);
        return Native.simplify(z3.context, closed) == z3.truth(true);
    }

    private static long valueIn(List<Object> values, Variable variable) {
        Object value = values.get(variable.hole());
        if (variable.kind() == Op.CHARACTER) {
            return ((String) value).charAt(variable.position());
        }
        return value instanceof EnumValue constant ? constant.ordinal() : Scalars.valueOf(value);
    }

    /** In the order in which the fixture reads them. */
    private static List<Object> inputs(Random random) {
        return new ArrayList<>(List.of(
                (int) number(random),
                (int) number(random),
                number(random),
                number(random),
                random.nextInt(8) == 0
                        ? (char) random.nextInt(0x10000)
                        : (char) random.nextInt(random.nextBoolean() ? 128 : 256),
                (byte) number(random),
                random.nextBoolean(),
                new EnumValue(random.nextInt(3), 3),
                text(random, LETTERS, random.nextInt(5)),
                text(random, LETTERS, random.nextInt(3)),
                text(random, "-+0159", 1) + text(random, "0123456789", 1 + random.nextInt(2)),
                floating(random),
                floating(random),
                (float) floating(random),
                (float) floating(random),
                0L));
    }

    /** New numbers, and strings of the same lengths with some characters changed. */
    private static List<Object> mutated(List<Object> first, Random random) {
        List<Object> second = inputs(random);
        for (int hole = 0; hole < first.size(); hole++) {
            if (first.get(hole) instanceof String old) {
                String fresh = (String) second.get(hole) + old;
                StringBuilder text = new StringBuilder();
                for (int index = 0; index < old.length(); index++) {
                    text.append((random.nextBoolean() ? old : fresh).charAt(index));
                }
                second.set(hole, text.toString());
            }
        }
        return second;
    }

    private static long number(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> random.nextInt(19) - 9;
            default -> random.nextLong();
        };
    }

    private static double floating(Random random) {
        return switch (random.nextInt(5)) {
            case 0, 1 -> FLOAT_EDGES[random.nextInt(FLOAT_EDGES.length)];
            case 2 -> (random.nextInt(19) - 9) / 2.0;
            case 3 -> random.nextGaussian() * 1000;
            default -> Double.longBitsToDouble(random.nextLong());
        };
    }

    private static String text(Random random, String alphabet, int length) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(index -> text.append(alphabet.charAt(index)));
        return text.toString();
    }
}
