package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.source.Imports;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** JUnit's own assertions, in each of its versions. */
final class JUnitStyle implements AssertionStyle {
    private static final String JUPITER = "org.junit.jupiter.api.Assertions";
    private static final String VINTAGE = "org.junit.Assert";

    private final Host host;
    private final Printer printer;
    private final Expectations expected;
    private final String assertions;

    JUnitStyle(Host host, Printer printer, Expectations expected) {
        this.host = host;
        this.printer = printer;
        this.expected = expected;
        this.assertions = assertionsOf(host);
    }

    private static String assertionsOf(Host host) {
        boolean jupiter =
                host.framework() == Framework.JUPITER && !host.file().text().contains("import static " + VINTAGE + ".");
        return jupiter ? JUPITER : VINTAGE;
    }

    @Override
    public String returns(Expr actual, String code, Observed value) {
        if (value instanceof Observed.Scalar scalar) {
            return scalar(actual, code, scalar.value());
        }
        if (value instanceof Observed.Constant constant) {
            return call("assertEquals", expected.constant(constant), code);
        }
        if (value instanceof Observed.Sequence sequence) {
            String items = sequence.first().stream()
                    .map(item -> expected.literal(((Observed.Scalar) item).value()))
                    .collect(Collectors.joining(", "));
            if (sequence.array()) {
                return call("assertArrayEquals", "new " + printer.typeName(actual.type()) + " {" + items + "}", code);
            }
            boolean listOf = host.file().text().contains("List.of(");
            String factory = printer.typeName(host.types().type(listOf ? "java.util.List" : "java.util.Arrays"));
            return call("assertEquals", factory + (listOf ? ".of(" : ".asList(") + items + ")", code);
        }
        return expected.nullness(value instanceof Observed.Null, "assertNull", "assertNotNull", assertions) + "(" + code
                + ");";
    }

    @Override
    public List<String> raises(String code, Thrown thrown) {
        if (hasAssertThrows(host)) {
            return List.of(call("assertThrows", expected.exception(thrown, false) + ".class", "() -> " + code));
        }
        String indent = host.style().indent();
        return List.of(
                "try {",
                indent + code + ";",
                indent + call("fail", "\"Expected an exception\""),
                "} catch (" + host.style().declaration() + expected.exception(thrown, true) + " expected) {",
                indent + "// expected",
                "}");
    }

    private String scalar(Expr actual, String code, Object value) {
        TypeMirror unboxed = host.types().unboxed(actual.type());
        boolean inferred = AssertionStyle.isInferred(actual) && !(value instanceof String);
        String operand = inferred ? "(Object) " + code : code;
        if (value instanceof Boolean truth) {
            return unboxed.getKind() == TypeKind.BOOLEAN && !inferred
                    ? expected.truth(truth, "assertTrue", "assertFalse", assertions) + "(" + code + ");"
                    : call("assertEquals", expected.truth(truth, "true", "false", null), operand);
        }
        String literal = expected.literal(value);
        if (assertions.equals(JUPITER) || inferred || !unboxed.getKind().isPrimitive()) {
            return call("assertEquals", literal, operand);
        }
        if (value instanceof Double || value instanceof Float) {
            return call("assertEquals", literal, code, value instanceof Double ? "0.0" : "0f");
        }
        return actual.type().getKind().isPrimitive()
                ? call("assertEquals", literal, code)
                : call("assertEquals", value.getClass().getSimpleName() + ".valueOf(" + literal + ")", code);
    }

    /** A JUnit 3 class gets it only if it uses it already. */
    static boolean hasAssertThrows(Host host) {
        if (host.framework() == Framework.JUNIT3) {
            return host.imports().has(Imports.STATIC + VINTAGE + ".assertThrows");
        }
        return host.types().classNamed(assertionsOf(host)).map(host.types()::methodsOf).orElse(List.of()).stream()
                .anyMatch(method -> method.getSimpleName().contentEquals("assertThrows"));
    }

    private String call(String method, String... arguments) {
        printer.need(Imports.STATIC + assertions + "." + method);
        return method + "(" + String.join(", ", arguments) + ");";
    }
}
