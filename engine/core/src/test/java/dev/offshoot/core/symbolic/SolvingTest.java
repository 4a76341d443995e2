package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.offshoot.core.problem.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Traces each {@link Case}, solves, and runs the untraced class on the answer to see the line reached. */
class SolvingTest {
    private static final int TRACE_LIMIT = 12;

    /** Each fixture's {@code hit()} throws this. */
    private static final String HIT = ThreadDeath.class.getName();

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> solvesConditionsOnNumbers() throws IOException, ClassNotFoundException {
        return casesOf("Numbers", 17);
    }

    @TestFactory
    Stream<DynamicTest> solvesConditionsOnFloats() throws IOException, ClassNotFoundException {
        return casesOf("Fractions", 17);
    }

    @TestFactory
    Stream<DynamicTest> seesThroughWhatTheCompilerGenerates() throws IOException, ClassNotFoundException {
        return casesOf("Sugar", 17);
    }

    @TestFactory
    Stream<DynamicTest> solvesSwitchesOnPatterns() throws IOException, ClassNotFoundException {
        int release = Runtime.version().feature();
        String source = Traced.resource("Patterns.java");
        // In their first two previews, guards were written with &&.
        return casesOf(Traced.compile(
                root,
                "Patterns",
                release < 19 ? source.replace(" when ", " && ") : source,
                release,
                "--enable-preview"));
    }

    @TestFactory
    Stream<DynamicTest> followsValuesThroughTheProgram() throws IOException, ClassNotFoundException {
        return casesOf("Flows", 17);
    }

    @TestFactory
    Stream<DynamicTest> solvesConditionsOnStrings() throws IOException, ClassNotFoundException {
        return casesOf("Strings", 17);
    }

    @TestFactory
    Stream<DynamicTest> solvesTheSameInClassesForJava8() throws IOException, ClassNotFoundException {
        return casesOf("Strings", 8);
    }

    @TestFactory
    Stream<DynamicTest> namesTheHolesThatABranchReads() throws IOException, ClassNotFoundException {
        return casesOf("Relevance", 17);
    }

    private Stream<DynamicTest> casesOf(String name, int release) throws IOException, ClassNotFoundException {
        return casesOf(Traced.compile(root, name, Traced.resource(name + ".java"), release));
    }

    private static Stream<DynamicTest> casesOf(Traced fixture) {
        List<Case> cases = Case.allIn(fixture.subject);
        assertThat(cases).isNotEmpty();
        return Stream.of("none", "independence", "all")
                .map(Optimizing::parse)
                .flatMap(optimizing -> {
                    var concolic = new Concolic(fixture.subject.program(), fixture.subject.goals(), optimizing, null);
                    return cases.stream()
                            .map(each -> dynamicTest(
                                    each.method() + " with " + optimizing, () -> check(fixture, concolic, each)))
                            .onClose(concolic::close);
                })
                .onClose(fixture::close);
    }

    private static void check(Traced fixture, Concolic concolic, Case each) {
        assertThat(fixture.plainResult(each.method(), each.start())).isNotEqualTo(HIT);
        if (each.expected().startsWith("reads ")) {
            Trace trace = fixture.trace(each.method(), each.start());
            MissedCondition diagnosis = concolic.diagnose(trace, each.goal()).orElseThrow();
            assertThat("reads " + diagnosis.relevantHoles().stream().boxed().toList())
                    .isEqualTo(each.expected());
            return;
        }
        List<Object> found = reach(fixture, concolic, each);
        if (each.expected().endsWith(" changed")) {
            long changed = IntStream.range(0, found.size())
                    .filter(hole -> !found.get(hole).equals(each.start().get(hole)))
                    .count();
            assertThat(changed + " changed").as("%s", found).isEqualTo(each.expected());
        } else {
            assertThat(found).isEqualTo(Case.values(each.expected()));
        }
    }

    private static List<Object> reach(Traced fixture, Concolic concolic, Case each) {
        Deque<List<Object>> waiting = new ArrayDeque<>(List.of(each.start()));
        Set<List<Object>> seen = new HashSet<>(waiting);
        for (int traces = 0; traces < TRACE_LIMIT && !waiting.isEmpty(); traces++) {
            Trace trace = fixture.trace(each.method(), waiting.remove());
            assertThat(trace.log().faults()).isEmpty();
            for (List<Object> values : concolic.solve(trace, each.goal(), Deadline.never())) {
                if (HIT.equals(fixture.plainResult(each.method(), values))) {
                    return values;
                }
                if (seen.add(values)) {
                    waiting.add(values);
                }
            }
        }
        throw new AssertionError(each.method() + " was not reached by any of " + seen);
    }
}
