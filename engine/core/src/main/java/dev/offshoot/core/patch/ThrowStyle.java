package dev.offshoot.core.patch;

import dev.offshoot.core.driver.AssertionHabit;
import dev.offshoot.core.driver.AssertionHabit.Raising;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.execution.Thrown;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.core.oracle.Draft;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Expects one draft's exceptions in the way that its host does. */
record ThrowStyle(Wording wording, Draft draft) {
    /** Reads the same as a pattern, and holds no number that a locale would write otherwise, and no hash. */
    private static final Pattern PLAIN_MESSAGE = Pattern.compile("(?:[\\w :;'=<>-]|, ){1,80}");

    /** Whole lines, not indented. */
    List<String> raises(String code, Thrown thrown) {
        if (isInAnnotation()) {
            return List.of(code + ";");
        }
        Raising raising = wording.habit().raising();
        String type = wording.expected().exception(thrown, raising == Raising.TRY_AND_FAIL);
        String lambda = "() -> " + code;
        Style style = wording.host().style();
        return switch (raising) {
            case ASSERT_THROWS, EXPECT_THROWS -> List.of(call(type + ".class", lambda) + ";");
            case THROWN_BY -> List.of(call(lambda) + ".isInstanceOf(" + type + ".class);");
            case EXCEPTION_OF_TYPE -> List.of(call(type + ".class") + ".isThrownBy(" + lambda + ");");
            case TRY_AND_FAIL ->
                List.of(
                        "try {",
                        style.indent() + code.replace("\n", "\n" + style.indent()) + ";",
                        style.indent() + call("\"Expected an exception\"") + ";",
                        "} catch (" + style.declaration() + type + " expected) {",
                        style.indent() + "// expected",
                        "}");
        };
    }

    /** The attribute of {@code @Test} that names the exception, if that is where it goes. */
    Optional<String> attribute() {
        if (!isInAnnotation() || !(draft.checks().get(draft.driver().size() - 1) instanceof Check.Throws raises)) {
            return Optional.empty();
        }
        String type = (wording.host().framework() == Framework.TESTNG ? "expectedExceptions = " : "expected = ")
                + wording.expected().exception(raises.thrown(), false) + ".class";
        return Optional.of(withMessage(type, raises.thrown()));
    }

    /** On a line of its own where it would make the file's longest. */
    private String withMessage(String type, Thrown thrown) {
        String message = thrown.message();
        if (!wording.habit().expectsMessages()
                || !thrown.deliberate()
                || message == null
                || !PLAIN_MESSAGE.matcher(message).matches()) {
            return type;
        }
        wording.expected().about("getMessage()");
        String attribute =
                AssertionHabit.MESSAGE_ATTRIBUTE + " = " + wording.expected().literal(message);
        wording.expected().reviseDecoys(offered -> offered.stream().filter(PLAIN_MESSAGE.asMatchPredicate()));
        Host host = wording.host();
        String indent = host.file().indentOf(host.declaration()) + host.style().indent();
        int length = LineWrapper.widthOf(indent + "@Test(" + host.style().groups() + type + ", " + attribute + ")");
        boolean fits =
                length <= host.style().width() || host.file().text().lines().anyMatch(line -> line.length() >= length);
        return type + (fits ? ", " : ",\n" + indent + host.style().continuation()) + attribute;
    }

    /** Whether a call that throws is written in a lambda, where it needs no {@code throws} clause. */
    boolean takesLambdas() {
        return !isInAnnotation() && wording.habit().raising() != Raising.TRY_AND_FAIL;
    }

    /** An annotation accepts the exception from any call, so the last statement's must be the only one. */
    private boolean isInAnnotation() {
        Driver driver = draft.driver();
        return wording.habit().expectsInAnnotation()
                && draft.checks().size() == 1
                && driver.walk().filter(Call.class::isInstance).count() == 1
                && driver.focusCall().isPresent();
    }

    private String call(String... arguments) {
        return wording.call(
                wording.habit().raisingHome(), wording.habit().raising().method(), arguments);
    }
}
