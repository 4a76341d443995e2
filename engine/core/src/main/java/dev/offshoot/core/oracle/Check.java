package dev.offshoot.core.oracle;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.template.Duel;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;

/** What a test asserts about one of its statements. */
public sealed interface Check {

    /** Whether the test would fail with a mutant. */
    default boolean kills(Duel.Result result) {
        return result.differs();
    }

    /** The same, knowing what mutants give in its place. */
    default Check besides(List<Object> wrongValues, Map<String, String> causes) {
        return this;
    }

    /**
     * Its value; or only that it is not null, if that is an {@link Observed.Other}.
     *
     * @param wrongValues what faulty code would give, likeliest first: scalars, and the names of enum constants
     * @param causes for the text of each that a mutant gives, that mutant's id
     */
    record Returns(Observed value, List<Object> wrongValues, Map<String, String> causes) implements Check {
        public Returns(Observed value) {
            this(value, List.of(), Map.of());
        }

        @Override
        public boolean kills(Duel.Result result) {
            Observed other = result.outcome().observed();
            return result.differs()
                    && !(value instanceof Observed.Other && other != null && !(other instanceof Observed.Null));
        }

        @Override
        public Check besides(List<Object> others, Map<String, String> theirCauses) {
            return new Returns(value, others, theirCauses);
        }
    }

    record Throws(Thrown thrown) implements Check {}

    /**
     * How often a mock's method was called. The statement's value has the mock for its only child.
     *
     * @param arguments those of the first call; none if there was no call
     */
    record Calls(ExecutableElement method, List<Observed> arguments, int count) implements Check {

        /** Reads what {@code MockCalls} observed. */
        static Calls of(ExecutableElement method, Observed log) {
            List<List<Observed>> calls = (log instanceof Observed.Sequence all ? all.first() : List.<Observed>of())
                    .stream()
                            .flatMap(call ->
                                    call instanceof Observed.Sequence parts ? Stream.of(parts.first()) : Stream.of())
                            .filter(parts ->
                                    parts.size() == method.getParameters().size() + 1
                                            && parts.get(0)
                                                    .equals(new Observed.Scalar(method.getSimpleName()
                                                            .toString())))
                            .map(parts -> parts.subList(1, parts.size()).stream()
                                    .map(part -> part instanceof Observed.Scalar || part instanceof Observed.Constant
                                            ? part
                                            : new Observed.Other(""))
                                    .toList())
                            .toList();
            return new Calls(
                    method,
                    calls.isEmpty() ? List.of() : calls.get(0),
                    calls.isEmpty() ? 0 : Collections.frequency(calls, calls.get(0)));
        }

        @Override
        public boolean kills(Duel.Result result) {
            Observed log = result.outcome().observed();
            return result.differs() && (log == null || !equals(of(method, log)));
        }
    }
}
