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

    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    /** The test's whole lines, joined by {@code \n}. */
    public String source(NewTest test) {
        List<ExpectedValue> inOrder = test.values().stream()
                .sorted(Comparator.comparingInt(ExpectedValue::start))
                .toList();
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (ExpectedValue value : inOrder) {
            requireInside(test, value, done);
            out.append(test.source(), done, value.start()).append(code(test, value));
            done = value.end();
        }
        String source = out.append(test.source().substring(done)).toString();
        if (offReason == null) {
            return source;
        }
        return test.form().isRow() ? commentedOut(test, source, offReason) : switchedOff(test, source, offReason);
    }

    /** The code written for one of the test's values. */
    public String code(NewTest test, ExpectedValue value) {
        requireInside(test, value, 0);
        String other = values.get(value.id());
        String written = test.source().substring(value.start(), value.end());
        if (other == null) {
            return written;
        }
        String code = value.type().closed() ? Values.choice(value, other).source() : literal(test, value, other);
        // An item of an array is written without its cast, and what a row leaves to its test's body is not written.
        return written.isEmpty() ? "" : written.startsWith("(") ? code : code.replaceFirst("^\\((byte|short)\\) ", "");
    }

    private static void requireInside(NewTest test, ExpectedValue value, int from) {
        if (value.start() < from
                || value.end() < value.start()
                || value.end() > test.source().length()) {
            throw new FormatException("A value of test " + test.id() + " lies outside it or overlaps another.");
        }
    }

    private static String literal(NewTest test, ExpectedValue value, String text) {
        return test.form() == NewTest.Form.CSV_ROW
                ? Literals.cell(value.type(), text)
                : Literals.source(value.type(), text);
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

    /** A row that is no string of its own stands in a text block, whose comments start with {@code #}. */
    private static String commentedOut(NewTest test, String source, String reason) {
        boolean inTextBlock =
                test.form() == NewTest.Form.CSV_ROW && !source.strip().startsWith("\"");
        String indent =
                source.substring(0, source.length() - source.stripLeading().length());
        String lines = indent + asComment(reason) + "\n" + source;
        if (!inTextBlock) {
            return lines.replaceAll("(?m)^[ \t]*", "$0// ");
        }
        // An escaped line end ends the comment too, and the rest of its cell would run as a row.
        return ESCAPE.matcher(lines.replaceAll("(?m)^[ \t]*", "$0# "))
                .replaceAll(escape -> "nr".contains(escape.group(1)) ? "$0# " : "$0");
    }

    private static String asComment(String reason) {
        return reason.replaceAll("[\\\\\"\\p{Cntrl}]", " ");
    }

    /** Every version of TestNG reads this attribute. A method of a class that is annotated as a whole has no annotation yet. */
    private static String disabledForTestNg(String source) {
        Matcher annotation = Pattern.compile("(?m)^[ \t]*+@(?:org\\.testng\\.annotations\\.)?Test\\b(\\(?)")
                .matcher(source);
        if (!annotation.find()) {
            return source.replaceFirst("^[ \t]*", "$0@org.testng.annotations.Test(enabled = false)\n$0");
        }
        return source.substring(0, annotation.end())
                + (annotation.group(1).isEmpty() ? "(enabled = false)" : "enabled = false, ")
                + source.substring(annotation.end());
    }

    private static String switchedOff(NewTest test, String source, String reason) {
        Matcher name = Pattern.compile("(?<=\\s)" + Pattern.quote(test.name()) + "(?=\\s*\\()")
                .matcher(source);
        if (!test.name().matches("\\S+") || !name.find()) {
            throw new FormatException("The source of test " + test.id() + " does not declare " + test.name() + ".");
        }
        String literal = Literals.source(ValueType.STRING, reason);
        String mark = switch (test.framework()) {
            case JUPITER -> "@org.junit.jupiter.api.Disabled(" + literal + ")";
            case JUNIT4 -> "@org.junit.Ignore(" + literal + ")";
            case JUNIT3 -> "// Switched off by its name: " + asComment(reason);
            case TESTNG -> "// " + asComment(reason);
        };
        String renamed = test.framework() == Framework.JUNIT3
                ? name.replaceFirst(
                        Matcher.quoteReplacement("disabled" + test.name().replaceFirst("^test", "Test")))
                : test.framework() == Framework.TESTNG ? disabledForTestNg(source) : source;
        // Below a leading comment, so that Javadoc stays attached to the method.
        return renamed.replaceFirst(
                "(?m)\\A((?:\\s*+(?>//[^\n]*|(?s:/\\*.*?\\*/))[ \t]*+\n)*+)([ \t]*)",
                "$1$2" + Matcher.quoteReplacement(mark) + "\n$2");
    }
}
