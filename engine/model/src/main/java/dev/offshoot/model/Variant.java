package dev.offshoot.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way to write a test.
 *
 * @param values what to write in place of the true values, by {@link ExpectedValue#id()}
 * @param offReason why the test is switched off; null to leave it on
 */
public record Variant(Map<String, String> values, @Nullable String offReason) {

    /** The true values, switched on. */
    public static final Variant AS_FOUND = new Variant(Map.of(), null);

    /** The test's whole lines, joined by {@code \n}. */
    public String source(NewTest test) {
        List<ExpectedValue> inOrder = test.values().stream()
                .sorted(Comparator.comparingInt(ExpectedValue::start))
                .toList();
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (ExpectedValue value : inOrder) {
            if (value.start() < done
                    || value.end() < value.start()
                    || value.end() > test.source().length()) {
                throw new FormatException("A value of test " + test.id() + " lies outside it or overlaps another.");
            }
            out.append(test.source(), done, value.start()).append(code(test, value));
            done = value.end();
        }
        String source = out.append(test.source().substring(done)).toString();
        return offReason == null ? source : switchedOff(test, source, offReason);
    }

    /** The code written for one of the test's values. */
    public String code(NewTest test, ExpectedValue value) {
        String other = values.get(value.id());
        if (other == null) {
            return test.source().substring(value.start(), value.end());
        }
        return value.type().closed() ? Values.choice(value, other).source() : Literals.source(value.type(), other);
    }

    /** The test's own imports, and those of the choices that are written. */
    List<Import> imports(NewTest test) {
        List<Import> imports = new ArrayList<>(test.imports());
        for (ExpectedValue value : test.values()) {
            if (value.type().closed()) {
                imports.addAll(Values.choice(value, values.getOrDefault(value.id(), value.value()))
                        .imports());
            }
        }
        return imports;
    }

    private static String switchedOff(NewTest test, String source, String reason) {
        Matcher name = Pattern.compile("(?<=\\s)" + Pattern.quote(test.name()) + "(?=\\s*\\()")
                .matcher(source);
        if (!name.find()) {
            throw new FormatException("The source of test " + test.id() + " does not declare " + test.name() + ".");
        }
        String literal = Literals.source(ValueType.STRING, reason);
        String mark = switch (test.framework()) {
            case JUPITER -> "@org.junit.jupiter.api.Disabled(" + literal + ")";
            case JUNIT4 -> "@org.junit.Ignore(" + literal + ")";
            case JUNIT3 -> "// Switched off by its name: " + reason.replaceAll("[\\\\\\p{Cntrl}]", " ");
        };
        String renamed = test.framework() == Framework.JUNIT3
                ? name.replaceFirst(
                        Matcher.quoteReplacement("disabled" + test.name().replaceFirst("^test", "Test")))
                : source;
        // Below a leading comment, so that Javadoc stays attached to the method.
        return renamed.replaceFirst(
                "(?m)\\A((?:\\s*(?://[^\n]*|(?s:/\\*.*?\\*/))[ \t]*\n)*+)([ \t]*)",
                "$1$2" + Matcher.quoteReplacement(mark) + "\n$2");
    }
}
