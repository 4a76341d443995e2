package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import dev.offshoot.worker.trace.term.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded constraints on a few numbers of one width. Terms recur, and constants lie where arithmetic overflows. */
final class RandomFormulas {
    private static final int UNKNOWNS = 4;
    private static final List<Z3.Binary> COMPARISONS =
            List.of(Native::mkEq, Native::mkBvslt, Native::mkBvult, Native::mkBvsle, Native::mkBvsge);
    private static final List<Z3.Binary> OPERATORS = List.of(
            Native::mkBvadd,
            Native::mkBvadd,
            Native::mkBvsub,
            Native::mkBvsub,
            Native::mkBvand,
            Native::mkBvor,
            Native::mkBvxor);

    /** Too slow to solve at full width. */
    private static final List<Z3.Binary> COSTLY = List.of(
            Native::mkBvmul,
            Native::mkBvmul,
            Native::mkBvmul,
            Native::mkBvsdiv,
            Native::mkBvsrem,
            Native::mkBvshl,
            Native::mkBvashr,
            Native::mkBvlshr);

    final Map<Variable, Long> variables = new LinkedHashMap<>();
    private final Z3 z3;
    private final Random random;
    private final List<Z3.Binary> operators = new ArrayList<>(OPERATORS);
    private final List<Long> edges;
    private final List<Long> unknowns = new ArrayList<>();
    private long lastTerm;

    RandomFormulas(Z3 z3, long seed, int bits, boolean costly) {
        this.z3 = z3;
        this.random = new Random(new Random(seed).nextLong());
        long least = -1L << (bits - 1);
        this.edges = List.of(0L, 0L, 1L, 1L, -1L, 2L, 3L, -2L, least, least + 1, ~least, ~least - 1);
        if (costly) {
            operators.addAll(COSTLY);
        }
        if (costly && bits >= Integer.SIZE) {
            operators.addAll(onFloats(new FloatFormulas(z3), bits));
        }
        for (int hole = 0; hole < UNKNOWNS; hole++) {
            var variable = new Variable(Op.HOLE, hole, 0, 0, pick(edges), least, ~least, false, false);
            unknowns.add(z3.variable(variable.name(), bits));
            variables.put(variable, z3.extend(unknowns.get(hole), variable.bits() - bits, true));
        }
        lastTerm = unknowns.get(0);
    }

    /** Adds the one operator on floats that is quick to solve. */
    RandomFormulas withFloors() {
        var floats = new FloatFormulas(z3);
        operators.addAll(Collections.nCopies(3, (context, x, y) -> floats.floor(x)));
        return this;
    }

    private static List<Z3.Binary> onFloats(FloatFormulas floats, int bits) {
        int otherBits = Integer.SIZE + Long.SIZE - bits;
        return List.of(
                (context, x, y) -> floats.apply(Native::mkFpaAdd, x, floats.fromInteger(y, bits)),
                (context, x, y) -> floats.apply(Native::mkFpaSub, floats.floor(x), floats.nearestWhole(y)),
                (context, x, y) ->
                        floats.apply(Native::mkFpaMul, floats.resized(floats.resized(x, otherBits), bits), y),
                (context, x, y) -> floats.truncated(floats.apply(Native::mkFpaDiv, x, floats.squareRoot(y)), bits));
    }

    /** Each drawn from one small pool: an earlier set with constraints added or removed, or a new one. */
    List<Question> relatedQuestions(int count) {
        List<Long> pool = constraints(12);
        List<Question> questions = new ArrayList<>();
        while (questions.size() < count) {
            List<Long> first = new ArrayList<>(
                    questions.isEmpty() || random.nextInt(4) == 0
                            ? List.of()
                            : pick(questions).constraints());
            first.removeIf(constraint -> random.nextInt(3) == 0);
            first.add(pick(pool));
            questions.add(
                    new Question(List.of(first, List.of(pick(pool), pick(pool))), List.of(pick(pool)), variables));
        }
        return questions;
    }

    List<Long> constraints(int count) {
        return Stream.generate(() -> condition(2)).limit(count).toList();
    }

    Solution assignment() {
        return Solution.assigning(z3, variables, variable -> pick(edges) + (random.nextInt(4) == 0 ? 1 : 0));
    }

    private long condition(int depth) {
        return switch (depth == 0 ? -1 : random.nextInt(12)) {
            case 0, 1, 2 -> z3.not(condition(depth - 1));
            case 3 -> z3.and(some(() -> condition(depth - 1)));
            case 4 -> z3.or(some(() -> condition(depth - 1)));
            case 5 -> z3.apply(pick(COMPARISONS), term(depth), term(depth));
            case 6 -> z3.apply(pick(COMPARISONS), constant(), term(depth));
            case 7 -> z3.equal(term(depth), constant());
            default -> z3.apply(pick(COMPARISONS), term(depth), constant());
        };
    }

    private long term(int depth) {
        lastTerm = switch (depth == 0 ? -1 : random.nextInt(10)) {
            case 0, 1 -> z3.apply(pick(operators), term(depth - 1), constant());
            case 2 -> z3.apply(pick(operators), constant(), random.nextBoolean() ? constant() : term(depth - 1));
            case 3 -> z3.apply(pick(operators), term(depth - 1), term(depth - 1));
            case 4 -> z3.choose(condition(0), random.nextBoolean() ? constant() : term(depth - 1), constant());
            default -> random.nextInt(3) == 0 ? lastTerm : pick(unknowns);
        };
        return lastTerm;
    }

    private long constant() {
        return z3.numberLike(unknowns.get(0), pick(edges));
    }

    private List<Long> some(Supplier<Long> source) {
        return Stream.generate(source).limit(1L + random.nextInt(3)).toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
