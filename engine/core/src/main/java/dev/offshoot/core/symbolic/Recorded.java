package dev.offshoot.core.symbolic;

import com.microsoft.z3.Native;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * A question as one line of JSON.
 *
 * @param size that of the class that held the goal
 * @param batches how many constraints each had
 * @param smt SMT-LIB that asserts {@link #bundle}
 */
record Recorded(ClassSize size, List<Integer> batches, int wishes, List<Variable> variables, String smt) {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    static Recorded of(Z3 z3, ClassSize size, Question question) {
        return new Recorded(
                size,
                question.batches().stream().map(List::size).toList(),
                question.wishes().size(),
                List.copyOf(question.variables().keySet()),
                Native.benchmarkToSmtlibString(
                        z3.context, "", "", "unknown", "", 0, new long[0], bundle(z3, question)));
    }

    /** One conjunction, so that shared terms are written once: the constraints, the wishes, and {@code v = v} for each variable. */
    private static long bundle(Z3 z3, Question question) {
        List<Long> parts = new ArrayList<>(question.constraints());
        parts.addAll(question.wishes());
        question.variables().values().forEach(formula -> parts.add(z3.equal(formula, formula)));
        // Z3 would write a conjunction of one as that one.
        parts.add(z3.truth(true));
        return z3.and(parts);
    }

    static Recorded parse(String line) {
        return JSON.readValue(line, Recorded.class);
    }

    String toLine() {
        return JSON.writeValueAsString(this) + "\n";
    }

    long bundleIn(Z3 z3) {
        long[] none = {};
        long assertions = Native.parseSmtlib2String(z3.context, smt, 0, none, none, 0, none, none);
        // Never released: it keeps the formula alive until the context is closed.
        Native.astVectorIncRef(z3.context, assertions);
        return Native.astVectorGet(z3.context, assertions, 0);
    }

    Question unbundle(Z3 z3, long bundle) {
        Iterator<Long> parts = Shape.read(z3.context, bundle).operands().iterator();
        List<List<Long>> constraints =
                batches.stream().map(count -> take(count, parts)).toList();
        List<Long> wished = take(wishes, parts);
        Map<Variable, Long> formulas = new LinkedHashMap<>();
        variables.forEach(variable -> formulas.put(variable, Native.getAppArg(z3.context, parts.next(), 0)));
        return new Question(constraints, wished, formulas);
    }

    private static List<Long> take(int count, Iterator<Long> parts) {
        return Stream.generate(parts::next).limit(count).toList();
    }
}
