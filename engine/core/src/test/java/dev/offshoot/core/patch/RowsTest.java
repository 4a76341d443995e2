package dev.offshoot.core.patch;

import static dev.offshoot.core.patch.HostedTests.returns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Variant;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RowsTest {
    private static HostedTests tests;

    @BeforeAll
    static void parse() {
        tests = new HostedTests(Framework.JUPITER, """
                import static org.assertj.core.api.Assertions.assertThat;
                import static org.junit.jupiter.api.Assertions.*;

                import java.util.stream.Stream;
                import org.junit.jupiter.params.ParameterizedTest;
                import org.junit.jupiter.params.provider.*;

                class ShopTest {
                    @ParameterizedTest
                    @CsvSource({
                        "a, 1, '1, a'",
                        // The last has no comma.
                        "b, 2, '2, b'"
                    })
                    void labels(String name, long count, String expected) {
                        String label = Shop.label(name, count);
                        assertEquals(expected, label);
                    }

                    @ParameterizedTest
                    @CsvSource(delimiter = '|', textBlock = \"""
                        1 | SMALL
                        \""")
                    void sizes(int count, Shop.Size size) {
                        assertEquals(size, Shop.sizeOf(count));
                    }

                    @ParameterizedTest
                    @ValueSource(strings = {
                        "Monday",
                    })
                    void openDays(String day) {
                        assertTrue(Shop.isOpen(day));
                    }

                    static Stream<Arguments> lengths() {
                        return Stream.of(
                                Arguments.of(1, 1));
                    }

                    @ParameterizedTest
                    @MethodSource
                    void lengths(int count, int length) {
                        assertEquals(length, Shop.bytes(count).clone().hashCode());
                    }

                    @ParameterizedTest
                    @ValueSource(ints = {1, 2})
                    void onOneLine(int count) {
                        assertFalse(Shop.bytes(count).equals(null));
                    }

                    @ParameterizedTest
                    @CsvSource({
                        "1, 1",
                    })
                    void builders(String text, String expected) {
                        StringBuilder built = new StringBuilder(text).reverse();
                        assertThat(built).as("of %s", text).isNotNull().hasToString(expected);
                    }

                    void reversed() { new StringBuilder("ab").reverse().toString(); }
                    void label() { Shop.label("it's", 3); }
                    void twoSizes() { Shop.sizeOf(10); Shop.sizeOf(-1); }
                    void open() { Shop.isOpen("x"); }
                    void closed() { Shop.isOpen(""); }
                    void length() { Shop.bytes(5).clone().hashCode(); }
                    void noRoom() { Shop.bytes(3).equals(null); }
                    void more() { Shop.rate(); Shop.sizeOf(10); }
                }
                """);
    }

    @AfterAll
    static void close() {
        tests.close();
    }

    @Test
    void aCsvRowGoesBeforeTheLastAndItsDecoysAreCells() {
        NewTest row = tests.asRows("label", returns("3, it's")).orElseThrow();
        String value = row.values().get(0).id();

        assertThat(row.name()).isEqualTo("labels");
        assertThat(tests.patched(row, Variant.AS_FOUND))
                .contains("'1, a'\",\n        \"'it''s', 3, '3, it''s'\",\n        // The last");
        assertThat(new Variant(Map.of(value, "say \"4\""), null).source(row)).endsWith(", 3, say \\\"4\\\"\",");
        assertThat(new Variant(Map.of(value, ""), "Why").source(row))
                .isEqualTo("        // Why\n        // \"'it''s', 3, ''\",");
        tests.compiled(row, new Variant(Map.of(value, "\\u000a\n\""), "Why"));
    }

    @Test
    void joinedChecksBecomeARowEachOfATextBlock() {
        NewTest rows = tests.asRows("twoSizes", returns(size("LARGE")), returns(size("SMALL")))
                .orElseThrow();

        assertThat(tests.patched(rows, new Variant(Map.of(rows.values().get(1).id(), "LARGE"), null)))
                .contains("1 | SMALL\n        10 | LARGE\n        -1 | LARGE\n        \"\"\")");
        assertThat(new Variant(Map.of(), "Why").source(rows)).startsWith("        # Why\n        # 10 | LARGE\n");
    }

    @Test
    void aValueThatTheBodyHoldsIsStillReviewedButHasNoDecoy() {
        NewTest row = tests.asRows("open", returns(true)).orElseThrow();
        ExpectedValue value = row.values().get(0);

        assertThat(tests.patched(row, Variant.AS_FOUND)).contains("\"Monday\",\n        \"x\",\n    })");
        assertThat(value.value()).isEqualTo("true");
        assertThat(value.decoys()).isEmpty();
        assertThat(new Variant(Map.of(value.id(), "false"), null).source(row)).isEqualTo(row.source());
    }

    @Test
    void aProviderGetsArguments() {
        NewTest row = tests.asRows("length", returns(6)).orElseThrow();

        assertThat(row.source()).isEqualTo("                Arguments.of(5, 6),");
        tests.compiled(row, Variant.AS_FOUND);
    }

    @Test
    void aChainThatEndsInHasToStringTakesARow() {
        assertThat(tests.asRows("reversed", returns("ba")).orElseThrow().source())
                .isEqualTo("        \"ab, ba\",");
    }

    @Test
    void whatNoRowCanSayStaysAMethod() {
        assertThat(tests.asRows("closed", returns(false))).isEmpty();
        assertThat(tests.asRows("noRoom", returns(false))).isEmpty();
        assertThat(tests.asRows("more", returns(size("LARGE")))).isEmpty();
    }

    private static Observed size(String name) {
        return new Observed.Constant("shop.Shop$Size", name);
    }
}
