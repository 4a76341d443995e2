package dev.offshoot.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a reviewer types ends as advice, or as one literal that means what was typed. */
@AddLifecycleHook(Fuzzing.class)
class ValuesPropertiesTest {
    private static final Pattern NUMBER = Pattern.compile(
            "(\\((byte|short)\\) )?-?\\d+(L|\\.\\d+(E-?\\d+)?f?)?|(Float|Double)\\.(NaN|(POSITIVE|NEGATIVE)_INFINITY)");
    private static final Pattern NUMBER_CELL = Pattern.compile("-?(\\d+(\\.\\d+(E-?\\d+)?)?|Infinity)|NaN");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u+(\\p{XDigit}{4})|.)");

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> numbers = Fuzzing.textOf(
                "0",
                "1",
                "9",
                "128",
                "-",
                "+",
                ".",
                "e",
                "e-",
                "e999999999",
                "_",
                "0x",
                "f",
                "L",
                " ",
                "\n",
                "(byte)",
                "(",
                "NaN",
                "Infinity",
                "Double.",
                "\u0663",
                "9223372036854775808");
        Arbitrary<String> words = Fuzzing.textOf(
                "a",
                "\"",
                "'",
                "\\",
                "\\\\",
                "\\u",
                "u",
                "0022",
                "000a",
                "\\n",
                "\\377",
                "\n",
                "\r",
                " ",
                ",",
                "#",
                "\"\"\"",
                "*/",
                "//",
                "+exit()+",
                "$1",
                "\u00e9",
                "\u2028",
                "\ud83d",
                "\ude00");
        Arbitrary<String> padded = Combinators.combine(
                        Arbitraries.of("NaN", "-Infinity", "1e999", "1"), Arbitraries.of("", "\n", "\0", "d"))
                .as(String::concat);
        return Arbitraries.oneOf(
                numbers, padded, words, words.map(text -> '"' + text + '"'), words.map(text -> "'" + text + "'"));
    }

    @Property(tries = 100)
    void anyTextIsRefusedOrBecomesALiteralThatReadsBack(@ForAll("texts") String typed) {
        Fuzzing.check(() -> {
            for (ValueType type : openTypes()) {
                Fuzzing.unlessRefused(() -> Values.parse(Samples.open(type), typed))
                        .ifPresent(value -> {
                            String literal = Literals.source(type, value);
                            assertIsOneLiteral(type, value, literal);
                            assertThat(Values.parse(Samples.open(type), literal))
                                    .isEqualTo(value);
                        });
            }
        });
    }

    /** An answers file reaches the renderer without being parsed first. */
    @Property(tries = 100)
    void anyTextIsRefusedOrStaysInsideItsLiteralAndItsCell(@ForAll("texts") String value) {
        Fuzzing.check(() -> {
            for (ValueType type : openTypes()) {
                Fuzzing.unlessRefused(() -> Literals.source(type, value)).ifPresent(literal -> {
                    assertIsOneLiteral(type, value, literal);
                    String cell = meaningOf('"' + Literals.cell(type, value) + '"');
                    if (type != ValueType.STRING && type != ValueType.CHAR) {
                        assertThat(cell).matches(NUMBER_CELL);
                    } else if (cell.equals(value)) {
                        assertThat(cell)
                                .isNotEmpty()
                                .doesNotContain(",", "'", "\n", "\r")
                                .doesNotStartWith("#");
                    } else {
                        assertThat(cell).isEqualTo("'" + value.replace("'", "''") + "'");
                    }
                });
            }
        });
    }

    @Property(tries = 100)
    void everyNumberCanBeTyped(@ForAll long bits) {
        Map.of(
                        ValueType.BYTE,
                        (byte) bits,
                        ValueType.SHORT,
                        (short) bits,
                        ValueType.INT,
                        (int) bits,
                        ValueType.LONG,
                        bits,
                        ValueType.FLOAT,
                        Float.intBitsToFloat((int) bits),
                        ValueType.DOUBLE,
                        Double.longBitsToDouble(bits))
                .forEach((type, number) -> assertThat(
                                Values.parse(Samples.open(type), Literals.source(type, number.toString())))
                        .isEqualTo(number.toString()));
    }

    @Test
    void theLongestStringCanBeTypedAsItsLiteral() {
        String longest = "\u00e9".repeat(10_000);
        ExpectedValue string = Samples.open(ValueType.STRING);

        assertThat(Values.parse(string, Literals.source(ValueType.STRING, longest)))
                .isEqualTo(longest);
        assertThatThrownBy(() -> Values.parse(string, longest + "a")).hasMessageContaining("at most 10000");
    }

    @ParameterizedTest
    @CsvSource({"DOUBLE,1e999999999,too large", "DOUBLE,1e-999999999,too close to 0", "FLOAT,-1e-46,too close to 0"})
    void aNumberIsNotRoundedToZeroOrInfinity(ValueType type, String typed, String advice) {
        assertThatThrownBy(() -> Values.parse(Samples.open(type), typed)).hasMessageContaining(advice);
    }

    @Test
    void aCellHoldsNothingOfTheTextAroundItsNumber() {
        assertThat(Literals.cell(ValueType.DOUBLE, "NaN\n")).isEqualTo("NaN");
    }

    private static List<ValueType> openTypes() {
        return Stream.of(ValueType.values()).filter(type -> !type.closed()).toList();
    }

    private static void assertIsOneLiteral(ValueType type, String value, String literal) {
        if (type == ValueType.STRING || type == ValueType.CHAR) {
            assertThat(literal).startsWith(type == ValueType.CHAR ? "'" : "\"");
            assertThat(meaningOf(literal)).isEqualTo(value);
        } else {
            assertThat(literal).matches(NUMBER);
        }
    }

    /** As javac reads a literal: Unicode escapes first, then up to the first quote that has no backslash. */
    private static String meaningOf(String literal) {
        assertThat(literal).matches("[ -~]*");
        String text = ESCAPE.matcher(literal)
                .replaceAll(escape -> escape.group(1) == null
                        ? "$0"
                        : Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
        int end = 1;
        while (text.charAt(end) != text.charAt(0)) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        assertThat(text).hasSize(end + 1).doesNotContain("\n", "\r");
        return text.substring(1, end).translateEscapes();
    }
}
