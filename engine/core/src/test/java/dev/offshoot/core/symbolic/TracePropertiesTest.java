package dev.offshoot.core.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.Fuzzing;
import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.bytecode.Site;
import dev.offshoot.worker.trace.state.BranchSite;
import dev.offshoot.worker.trace.state.Recording;
import dev.offshoot.worker.trace.term.Cells;
import dev.offshoot.worker.trace.term.Op;
import dev.offshoot.worker.trace.term.Term;
import dev.offshoot.worker.trace.term.Text;
import dev.offshoot.worker.wire.Encoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spoiled trace says nothing, or only what the solver can follow. */
@AddLifecycleHook(Fuzzing.class)
class TracePropertiesTest {
    private static final List<Object> VALUES = List.of(7, "ab");
    private static final Site SITE = new Site(new MethodRef("A", "a", "()V"), 2);

    @Provide
    Arbitrary<byte[]> traces() {
        byte[] sound = sound(9);
        return Arbitraries.randomValue(random -> Fuzzing.mutated(sound, random));
    }

    @Property(tries = 150)
    void everyIndexInATraceCanBeFollowed(@ForAll("traces") byte[] bytes) {
        Fuzzing.bounded(() -> {
            Trace trace = read(bytes);
            trace.steps().forEach(step -> follow(trace, step.selector()));
            assertThat(trace.stepsBefore(SITE)).isBetween(0, trace.steps().size());
            return ValueChanges.resizings(VALUES, trace.inputsAt(SITE));
        });
    }

    @Test
    void whatIsMutatedIsSound() {
        assertThat(read(sound(9)).inputsAt(SITE).holes().stream()).containsExactly(0, 1);
    }

    @Test
    void aTargetBeyondAnyMethodTakesNoMemory() {
        assertThat(read(sound(1 << 16)).ran(SITE)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1500,1", "1501,0"})
    void aTermIsNoDeeperThanTheTracerMakesIt(int depth, int steps) {
        var out = new Encoder().integer(depth + 1);
        for (int node = 0; node <= depth; node++) {
            out.constant(node == 0 ? Op.HOLE : Op.NOT).flag(false).wide(0);
            IntStream.of(node - 1, -1, -1, 0, 0, -1).forEach(out::integer);
        }
        // No site, one assumption on the last node, and empty logs.
        IntStream.of(0, 1, -1, depth, 0, 0).forEach(out::integer);

        assertThat(read(out.flag(false).toBytes()).steps()).hasSize(steps);
    }

    private static Trace read(byte[] bytes) {
        return TraceReader.read(bytes, VALUES, Set.of(SITE));
    }

    private static void follow(Trace trace, int number) {
        Node node = trace.node(number);
        assertThat(node.op().takes(node.operands().size())).isTrue();
        node.operands().forEach(operand -> follow(trace, operand));
        if (node.op().isInput()) {
            Variable variable = Variable.of(node, VALUES);
            Map<Variable, Long> change = node.op() == Op.INSERTED
                    ? Map.of(variable, 1L, Variable.gap(variable.hole(), variable.position()), 1L)
                    : Map.of(variable, 1L);
            assertThat(ValueChanges.apply(VALUES, change)).hasExactlyElementsOfTypes(Integer.class, String.class);
        }
    }

    private static byte[] sound(int target) {
        var run = new Recording(true);
        var site = new BranchSite("A", "a", "()V", 2, new int[] {1}, new int[] {target}, 3);
        Term number = Term.hole(0, 7, false, run.budget);
        var text = new Text("ab", Cells.ofHole(1, "ab", run.budget));
        run.path.assume(text.length().is(2));
        run.path.branch(site, 1, number.is(7).choose(text.at(1), text.beyond(2)).is('b'));
        run.path.branch(site, 0, number.lookUp(new long[] {4, 5}, 4, false).opaque(0, false));
        run.path.unmodelled("b");
        return run.toBytes();
    }
}
