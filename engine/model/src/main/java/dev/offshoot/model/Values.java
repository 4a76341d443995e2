package dev.offshoot.model;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads what a reviewer types as a value. The text itself never becomes code. */
public final class Values {

    private static final int MAX_LENGTH = 10_000;
    /** The longest string in quotes, with an escape of six characters for each of its own. */
    private static final int MAX_LITERAL = 6 * MAX_LENGTH + 2;

    private static final Pattern WHOLE =
            Pattern.compile("(?:\\((?:byte|short)\\) *)?([+-]?)(?:0[xX]([0-9a-fA-F][0-9a-fA-F_]*)|(\\d[\\d_]*))[lL]?");
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u[0-9a-fA-F]{4}|[0-3]?[0-7]{1,2}|.?)", Pattern.DOTALL);

    private Values() {}

    /**
     * The canonical text of what was typed: {@code String.valueOf} of the boxed value, or a {@link Choice#value()}.
     *
     * <p>Whatever {@link Literals#source} writes is understood. A string or character is taken as it stands, unless it
     * is in quotes: then it is read as a Java literal, with escapes.
     *
     * @throws FormatException with a message for the reviewer, which depends on the type alone
     */
    public static String parse(ExpectedValue expected, String typed) {
        String text = atMost(expected.type() == ValueType.STRING ? MAX_LITERAL : MAX_LENGTH, typed)
                .strip();
        return switch (expected.type()) {
            case BYTE -> whole(text, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> whole(text, Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT -> decimal(text, true);
            case DOUBLE -> decimal(text, false);
            case CHAR -> character(unquoted(typed, '\''));
            case STRING -> atMost(MAX_LENGTH, unquoted(typed, '"'));
            case BOOLEAN, ENUM, NULLNESS, EXCEPTION, CALL_COUNT ->
                choice(expected, text).value();
        };
    }

    static Choice choice(ExpectedValue expected, String value) {
        return expected.choices().stream()
                .filter(choice -> choice.value().equals(value))
                .findFirst()
                .orElseThrow(() -> new FormatException(expected.choices().stream()
                        .map(Choice::value)
                        .sorted()
                        .collect(Collectors.joining(", ", "Choose one of: ", "."))));
    }

    private static String atMost(int length, String text) {
        if (text.length() > length) {
            throw new FormatException("Type at most " + MAX_LENGTH + " characters.");
        }
        return text;
    }

    private static String whole(String text, long min, long max) {
        Matcher parts = WHOLE.matcher(text);
        if (!parts.matches()) {
            throw new FormatException("Type a whole number, in digits.");
        }
        boolean hex = parts.group(2) != null;
        BigInteger number =
                new BigInteger(parts.group(1) + parts.group(hex ? 2 : 3).replace("_", ""), hex ? 16 : 10);
        if (number.compareTo(BigInteger.valueOf(min)) < 0 || number.compareTo(BigInteger.valueOf(max)) > 0) {
            throw new FormatException("Type a whole number from " + min + " to " + max + ".");
        }
        return number.toString();
    }

    private static String decimal(String text, boolean single) {
        return switch (text.replaceFirst("^(Float|Double)\\.", "")) {
            case "NaN" -> "NaN";
            case "Infinity", "POSITIVE_INFINITY" -> "Infinity";
            case "-Infinity", "NEGATIVE_INFINITY" -> "-Infinity";
            default -> finite(text, single);
        };
    }

    private static String finite(String text, boolean single) {
        Matcher parts = DECIMAL.matcher(text);
        if (!parts.matches()) {
            throw new FormatException("Type a number with a point for decimals, or NaN, Infinity or -Infinity.");
        }
        String value = single ? String.valueOf(Float.parseFloat(text)) : String.valueOf(Double.parseDouble(text));
        if (value.endsWith("Infinity")) {
            throw new FormatException("That is too large for a " + (single ? "float." : "double."));
        }
        if (Double.parseDouble(value) == 0 && !parts.group(1).matches("[0.]*")) {
            throw new FormatException("That is too close to 0 for a " + (single ? "float." : "double."));
        }
        return value;
    }

    private static String character(String text) {
        if (text.length() != 1) {
            throw new FormatException("Type one character, or an escape in single quotes, such as '\\n'.");
        }
        return text;
    }

    private static String unquoted(String typed, char quote) {
        String text = typed.strip();
        if (text.length() < 2 || text.charAt(0) != quote || text.charAt(text.length() - 1) != quote) {
            return typed;
        }
        return ESCAPE.matcher(text.substring(1, text.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(String.valueOf(unescaped(escape.group(1)))));
    }

    private static char unescaped(String escape) {
        if (escape.length() == 5) {
            return (char) Integer.parseInt(escape.substring(1), 16);
        }
        if (escape.matches("[0-7]+")) {
            return (char) Integer.parseInt(escape, 8);
        }
        int named = escape.isEmpty() ? -1 : "btnfrs\"'\\".indexOf(escape);
        if (named < 0) {
            throw new FormatException("Inside quotes a backslash starts a Java escape; write \\\\ for a backslash.");
        }
        return "\b\t\n\f\r \"'\\".charAt(named);
    }
}
