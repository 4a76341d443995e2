package dev.offshoot.model;

import java.util.HexFormat;

/** Writes values as Java literals. */
public final class Literals {

    private Literals() {}

    /**
     * The ASCII-only Java expression for a value of an open type, such as {@code (byte) 3} or {@code Double.NaN}.
     *
     * @param value {@code String.valueOf} of the boxed value
     * @throws FormatException if the type is closed, or the text is no value of it
     */
    public static String source(ValueType type, String value) {
        try {
            return switch (type) {
                case BYTE -> "(byte) " + Byte.parseByte(value);
                case SHORT -> "(short) " + Short.parseShort(value);
                case INT -> String.valueOf(Integer.parseInt(value));
                case LONG -> Long.parseLong(value) + "L";
                case FLOAT -> floating(String.valueOf(Float.parseFloat(value)), "Float", "f");
                case DOUBLE -> floating(String.valueOf(Double.parseDouble(value)), "Double", "");
                case CHAR -> character(value);
                case STRING -> quoted(value, '"');
                case BOOLEAN, ENUM, NULLNESS, EXCEPTION, CALL_COUNT ->
                    throw new FormatException("A value of type " + type + " is one of its choices, not a literal.");
            };
        } catch (NumberFormatException e) {
            throw new FormatException(quoted(value, '"') + " is not a value of type " + type + ".", e);
        }
    }

    /**
     * A value of an open type as a cell of a {@code @CsvSource}, escaped for the Java string that holds the row.
     *
     * @throws FormatException as {@link #source} does
     */
    public static String cell(ValueType type, String value) {
        String literal = source(type, value);
        if (type == ValueType.FLOAT || type == ValueType.DOUBLE) {
            return type == ValueType.FLOAT
                    ? String.valueOf(Float.parseFloat(value))
                    : String.valueOf(Double.parseDouble(value));
        }
        if (type != ValueType.STRING && type != ValueType.CHAR) {
            return literal.replaceAll("\\(\\w+\\) |L", "");
        }
        boolean bare = value.matches("[^\\s\\p{Cntrl},;|'#]([^\\p{Cntrl},;|']*[^\\s\\p{Cntrl},;|'])?");
        String string = quoted(bare ? value : "'" + value.replace("'", "''") + "'", '"');
        return string.substring(1, string.length() - 1);
    }

    private static String floating(String text, String box, String suffix) {
        return switch (text) {
            case "NaN" -> box + ".NaN";
            case "Infinity" -> box + ".POSITIVE_INFINITY";
            case "-Infinity" -> box + ".NEGATIVE_INFINITY";
            default -> text + suffix;
        };
    }

    private static String character(String value) {
        if (value.length() != 1) {
            throw new FormatException(quoted(value, '"') + " is not one character.");
        }
        return quoted(value, '\'');
    }

    private static String quoted(String text, char quote) {
        StringBuilder out = new StringBuilder().append(quote);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // javac reads a Unicode escape before it reads the literal, so these must never be written as one.
            int named = "\b\t\n\f\r".indexOf(c);
            if (named >= 0) {
                out.append('\\').append("btnfr".charAt(named));
            } else if (c == quote || c == '\\') {
                out.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                out.append(unicodeEscape(c));
            } else {
                out.append(c);
            }
        }
        return out.append(quote).toString();
    }

    static String unicodeEscape(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }
}
