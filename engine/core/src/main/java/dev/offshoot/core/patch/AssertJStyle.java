package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.stream.Collectors;

/** AssertJ's fluent assertions. */
record AssertJStyle(Printer printer, Expectations expected) implements AssertionStyle {
    private static final String ASSERTIONS = Imports.STATIC + "org.assertj.core.api.Assertions.";

    @Override
    public String returns(Expr actual, String code, Observed value) {
        printer.need(ASSERTIONS + "assertThat");
        boolean inferred = AssertionStyle.isInferred(actual);
        boolean isBoolean = !inferred && TypeSystem.nameOf(actual.type()).matches("boolean|java.lang.Boolean");
        return "assertThat(" + (inferred ? "(Object) " : "") + code + ")." + claim(value, isBoolean) + ";";
    }

    @Override
    public List<String> raises(String code, Thrown thrown) {
        printer.need(ASSERTIONS + "assertThatThrownBy");
        return List.of("assertThatThrownBy(() -> " + code + ").isInstanceOf(" + expected.exception(thrown, false)
                + ".class);");
    }

    private String claim(Observed value, boolean isBoolean) {
        if (value instanceof Observed.Scalar scalar && scalar.value() instanceof Boolean truth) {
            return isBoolean
                    ? expected.truth(truth, "isTrue", "isFalse", null) + "()"
                    : "isEqualTo(" + expected.truth(truth, "true", "false", null) + ")";
        }
        if (value instanceof Observed.Scalar scalar) {
            return "isEqualTo(" + expected.literal(scalar.value()) + ")";
        }
        if (value instanceof Observed.Constant constant) {
            return "isEqualTo(" + expected.constant(constant) + ")";
        }
        if (value instanceof Observed.Sequence sequence) {
            return sequence.first().stream()
                    .map(item -> expected.literal(((Observed.Scalar) item).value()))
                    .collect(Collectors.joining(", ", "containsExactly(", ")"));
        }
        return expected.nullness(value instanceof Observed.Null, "isNull", "isNotNull", null) + "()";
    }
}
