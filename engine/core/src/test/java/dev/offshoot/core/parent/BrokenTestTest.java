package dev.offshoot.core.parent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenTestTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            org.junit.jupiter.api | assertEquals("a", f(), "why")         | String b    | assertEquals("b", f(), "why")
            org.junit             | assertEquals("why", "a", f())         | String b c  | assertEquals("why", "b c", f())
            org.junit             | assertEquals(-1.5e-3, f(), 0.1)       | Double 2.5  | assertEquals(2.5, f(), 0.1)
            org.junit             | assertEquals(f(), 1_000L)             | Long 7      | assertEquals(f(), 7L)
            org.junit             | assertThat(f()).as("é").isEqualTo(1)  | Integer -2  | assertThat(f()).as("é").isEqualTo(-2)
            org.junit             | assertThat(f()).isNotNull().isEqualTo(1) | Integer 2 | assertThat(f()).isNotNull().isEqualTo(2)
            org.junit             | assertThat(f()).hasToString("a")      | String b    | assertThat(f()).hasToString("b")
            org.junit             | assertThatThrownBy(f).hasMessage("a") | String b    | assertThatThrownBy(f).hasMessage("b")
            org.junit             | assertThat(f(), is(equalTo('\\''))) | Character x | assertThat(f(), is(equalTo('x')))
            """)
    void theLiteralAloneIsReplacedInEachLibrarysAssertion(String library, String before, String seen, String after) {
        BrokenTest broken = broken(library, before).orElseThrow();
        NewTest update = broken.updated(List.of("0 " + seen)).orElseThrow();

        Patch patch = Patch.of(
                List.of(broken.testFile()),
                List.of(update),
                Map.of("T.java", text(library, before).getBytes(UTF_8)),
                Map.of());

        assertThat(patch.files().get("T.java")).asString(UTF_8).isEqualTo(text(library, after));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assertEquals(g(), f(), 0.1)",
                "assertThat(f()).isNotEqualTo(1)",
                "assertThat(f(), not(is(1)))",
                "builder().withMessage(\"a\")",
                "assertThat(f()).hasMessage(\"%s\", 1)",
                "assertEquals(1, 2)"
            })
    void aToleranceOrAnotherKindOfAssertionIsLeftAlone(String assertion) {
        assertThat(broken("org.junit", assertion)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assertThat(v).isNotSameAs(w).hasToString("a")                    | v.toString()
            assertThat(v.toString()).hasToString("a")                        | v.toString()
            assertThat(e).hasMessage("a")                                    | e.getMessage()
            assertThatCode(() -> f()).isInstanceOf(E.class).hasMessage("a")  | getMessage()
            assertThatExceptionOfType(E.class).isThrownBy(f).withMessage("a") | getMessage()
            """)
    void theReviewerIsAskedForTheTextThatAChainCompares(String assertion, String subject) {
        NewTest update = broken("org.junit", assertion)
                .orElseThrow()
                .updated(List.of("0 String b"))
                .orElseThrow();

        assertThat(update.values().get(0).subject()).isEqualTo(subject);
    }

    @Test
    void theMessageInTestNgsAnnotationIsUpdatedUnlessEitherTextIsAPattern() {
        BrokenTest broken = expecting("is negative").orElseThrow();

        assertThat(broken.updated(List.of("0 String is below 0.")).orElseThrow().source())
                .contains("expectedExceptionsMessageRegExp = \"is below 0.\")");
        assertThat(broken.updated(List.of("0 String is (too) low"))).isEmpty();
        assertThat(expecting("is .*")).isEmpty();
    }

    private static Optional<BrokenTest> expecting(String message) {
        String text = """
                import org.testng.annotations.Test;
                class T {
                    @Test(expectedExceptions = E.class, expectedExceptionsMessageRegExp = "%s")
                    public void old() { f(); }
                }
                """.formatted(message);
        return BrokenTest.in("u1", SourceFile.parse("T.java", text, UTF_8).orElseThrow(), "T", "old");
    }

    @Test
    void aValueOfAnotherTypeOrTwoValuesForOneLiteralGiveNoUpdate() {
        BrokenTest broken = broken("org.junit", "assertEquals(1, f())").orElseThrow();
        assertThat(broken.updated(List.of("0 String 2"))).isEmpty();
        assertThat(broken.updated(List.of("0 Long 9999999999"))).isEmpty();
        assertThat(broken.updated(List.of("0 Integer 2", "0 Integer 3"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.junit             | assertEquals(1.5, f(), 0.1)          | false
            org.junit             | assertEquals("why", 1.5, f(), DELTA) | false
            org.junit.jupiter.api | assertEquals(1.5, f(), 0.1, "why")   | false
            org.junit.jupiter.api | assertEquals(1.5, f(), "why " + n)   | true
            org.junit.jupiter.api | assertEquals(1.5, f())               | true
            """)
    void aValueWithADeltaHasNoDecoys(String library, String assertion, boolean hasDecoys) {
        NewTest update = broken(library, assertion)
                .orElseThrow()
                .updated(List.of("0 Double 2.5"))
                .orElseThrow();

        assertThat(update.values().get(0).decoys().isEmpty()).isNotEqualTo(hasDecoys);
    }

    private static Optional<BrokenTest> broken(String library, String assertion) {
        return BrokenTest.in(
                "u1",
                SourceFile.parse("T.java", text(library, assertion), UTF_8).orElseThrow(),
                "T",
                "old");
    }

    private static String text(String library, String assertion) {
        return "import " + library + ".Test;\r\nclass T {\r\n\t@Test\r\n\tpublic void old() {\r\n\t\t" + assertion
                + ";\r\n\t}\r\n}\r\n";
    }
}
