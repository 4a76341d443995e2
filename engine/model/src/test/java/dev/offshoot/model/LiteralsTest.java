package dev.offshoot.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {

    private static final List<Object> AWKWARD = List.of(
            (byte) -128,
            (short) 3,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            1.5f,
            Float.MIN_VALUE,
            Float.NEGATIVE_INFINITY,
            Double.NaN,
            -0.0,
            1e300,
            Double.POSITIVE_INFINITY,
            '\n',
            '\'',
            '"',
            '\\',
            ' ',
            '\0',
            '\udc00',
            "",
            "\\" + "u000a",
            "\\\u00e9",
            "\"quoted\"",
            "\0" + "1",
            "\ud800 \ud83d\ude00",
            IntStream.range(0, 300).mapToObj(Character::toString).collect(Collectors.joining()));

    @Test
    void javacReadsEveryLiteralAsItsValue(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        String literals = AWKWARD.stream().map(LiteralsTest::source).collect(Collectors.joining(", "));
        Path file = Files.writeString(
                folder.resolve("All.java"),
                "public class All { public static Object[] all = {" + literals + "}; }",
                StandardCharsets.US_ASCII);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, file.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat((Object[]) loader.loadClass("All").getField("all").get(null))
                    .containsExactlyElementsOf(AWKWARD);
        }
    }

    @Test
    void aReviewerCanTypeEveryLiteral() {
        assertThat(AWKWARD)
                .allSatisfy(value -> assertThat(Values.parse(Samples.open(typeOf(value)), source(value)))
                        .isEqualTo(String.valueOf(value)));
    }

    @ParameterizedTest
    @CsvSource({
        "INT,' +1_000 ',1000",
        "LONG,0xFF,255",
        "DOUBLE,2,2.0",
        "FLOAT,.5,0.5",
        "STRING,' a\\n',' a\\n'",
        "CHAR,x,x"
    })
    void whatIsTypedBecomesCanonical(ValueType type, String typed, String canonical) {
        assertThat(Values.parse(Samples.open(type), typed)).isEqualTo(canonical);
    }

    @ParameterizedTest
    @CsvSource({
        "INT,1); exit(0,whole number",
        "BYTE,128,-128 to 127",
        "INT,'',whole number",
        "FLOAT,1e99,too large",
        "DOUBLE,'1,5',point",
        "CHAR,ab,one character",
        "STRING,\"\\q\",backslash",
        "BOOLEAN,yes,Choose one"
    })
    void whatIsNoValueIsRefusedWithAdvice(ValueType type, String typed, String advice) {
        assertThatThrownBy(() -> Values.parse(Samples.open(type), typed))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {
                "LONG,-5,-5",
                "BYTE,3,3",
                "FLOAT,1.5,1.5",
                "FLOAT,-Infinity,-Infinity",
                "DOUBLE,NaN,NaN",
                "CHAR,a,a",
                "CHAR,`,`,`','`",
                "STRING,a b,a b",
                "STRING,``,''",
                "STRING,` a`,' a'",
                "STRING,#1,'#1'",
                "STRING,a|b,'a|b'"
            })
    void aCellIsQuotedOnlyWhereAReaderOfCsvNeedsIt(ValueType type, String value, String cell) {
        assertThat(Literals.cell(type, value)).isEqualTo(cell);
    }

    private static String source(Object value) {
        return Literals.source(typeOf(value), String.valueOf(value));
    }

    private static ValueType typeOf(Object value) {
        return ValueType.valueOf(value.getClass()
                .getSimpleName()
                .replace("Integer", "int")
                .replace("Character", "char")
                .toUpperCase(Locale.ROOT));
    }
}
