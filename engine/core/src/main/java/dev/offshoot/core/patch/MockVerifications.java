package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;

/** Writes {@code verify(mock)}, whichever library the file asserts with. */
record MockVerifications(Wording wording) {
    private static final String MOCKITO = Imports.STATIC + "org.mockito.Mockito.";
    private static final String MATCHERS = Imports.STATIC + "org.mockito.ArgumentMatchers.";

    /** The arguments are the expected values; where none can be written, the count of calls is. */
    String of(Statement statement, Check.Calls calls) {
        String mock = wording.printer().expr(statement.value().children().get(0));
        String method = calls.method().getSimpleName().toString();
        List<Observed> arguments = calls.arguments();
        boolean exact = arguments.stream().noneMatch(Observed.Other.class::isInstance);
        boolean counted = calls.count() != 1 || arguments.stream().allMatch(Observed.Other.class::isInstance);
        wording.expected().about(mock + "." + method + "(…)");
        String times = counted
                ? ", " + wording.expected().callCount(calls.count(), MOCKITO, count -> couldBeTrue(calls, count))
                : "";
        wording.printer().need(MOCKITO + "verify");
        return IntStream.range(0, calls.method().getParameters().size())
                .mapToObj(i -> i >= arguments.size() || arguments.get(i) instanceof Observed.Other
                        ? any(calls.method().getParameters().get(i).asType())
                        : exact ? wording.value(arguments.get(i)) : matcher("eq", wording.value(arguments.get(i))))
                .collect(Collectors.joining(", ", "verify(" + mock + times + ")." + method + "(", ");"));
    }

    /** Whether a count, were it true, would be written with the arguments that these calls are written with. */
    private boolean couldBeTrue(Check.Calls calls, int count) {
        if (!calls.arguments().stream().allMatch(Observed.Other.class::isInstance)) {
            return count > 1;
        }
        // A call that was made shows the arguments that can be written.
        return calls.count() > 0
                || calls.method().getParameters().stream()
                        .map(parameter -> parameter.asType())
                        .noneMatch(type -> wording.expected().isWrittenOut(type)
                                && ParsedType.of(type).isEmpty());
    }

    private String any(TypeMirror type) {
        String name = TypeSystem.nameOf(type);
        return matcher(
                type.getKind().isPrimitive()
                        ? "any" + Character.toUpperCase(name.charAt(0)) + name.substring(1)
                        : "any",
                "");
    }

    private String matcher(String name, String argument) {
        wording.printer().need(MATCHERS + name);
        return name + "(" + argument + ")";
    }
}
