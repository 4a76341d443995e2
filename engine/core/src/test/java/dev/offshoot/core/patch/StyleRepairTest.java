package dev.offshoot.core.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Patch;
import dev.offshoot.model.TestFile;
import dev.offshoot.model.ValueType;
import dev.offshoot.model.Variant;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StyleRepairTest {
    private static final String PATH = "src/test/java/shop/CartTest.java";
    private static final List<TestFile> FILES =
            List.of(new TestFile(PATH, "UTF-8", "/* Licence */\npackage shop;\n\nclass CartTest {\n}\n"));
    private static final String SOURCE =
            "    @Test\n    void testTotalWithNoItems() {\n        assertEquals(7, total());\n    }";
    private static final List<NewTest> TESTS = List.of(new NewTest(
            "t1",
            PATH,
            "shop.CartTest",
            "testTotalWithNoItems",
            Framework.JUPITER,
            4,
            SOURCE,
            List.of(),
            List.of(new ExpectedValue(
                    "v",
                    ValueType.INT,
                    SOURCE.indexOf('7'),
                    SOURCE.indexOf('7') + 1,
                    "total()",
                    "7",
                    List.of(),
                    List.of(),
                    false)),
            null,
            List.of(),
            List.of(),
            List.of(),
            NewTest.Form.METHOD,
            NewTest.OnParent.NOT_RUN));

    @Test
    void whatCheckstyleAsksForIsAddedAndValuesKeepTheirPlaces() {
        var repair = new StyleRepair(
                FILES,
                TESTS,
                List.of(
                        "Missing package-info.java file. [JavadocPackage]",
                        "Missing a Javadoc comment. [MissingJavadocType]",
                        "(javadoc) MissingJavadocMethod: Missing a Javadoc comment",
                        "Method name 'testTotalWithNoItems' must match pattern '^[a-z]\\w{0,12}$'. [MethodName]"),
                path -> false);

        Map<String, byte[]> files = Patch.of(
                        repair.files(), repair.tests(), Map.of(), Map.of("t1", new Variant(Map.of("v", "8"), null)))
                .files();

        assertThat(files.get(PATH)).asString(StandardCharsets.UTF_8).isEqualTo("""
                /* Licence */
                package shop;

                /** Tests for {@code Cart}. */
                class CartTest {

                    /** Tests total with no items. */
                    @Test
                    void testTotal() {
                        assertEquals(8, total());
                    }
                }
                """);
        assertThat(files.get("src/test/java/shop/package-info.java"))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo("/* Licence */\n/** Tests. */\npackage shop;\n");
    }

    @Test
    void aLineIsBrokenAtTheLimitThatItNames() {
        NewTest test = new StyleRepair(
                        FILES, TESTS, List.of("Line is longer than 30 characters (found 33)."), path -> false)
                .tests()
                .get(0);

        assertThat(test.source()).contains("assertEquals(7,\n");
        assertThat(test.source().charAt(test.values().get(0).start())).isEqualTo('7');
    }

    @Test
    void otherComplaintsChangeNothing() {
        var repair = new StyleRepair(FILES, TESTS, List.of("Line is too long. [LineLength]"), path -> false);

        assertThat(repair.tests()).isEqualTo(TESTS);
        assertThat(repair.files()).isEqualTo(FILES);
    }

    @Test
    void aPackageInfoCannotCarryCode() {
        assertThat(new TestFile("src/test/java/shop/package-info.java", "UTF-8", "package shop; class Hidden {}")
                        .isNeededBy(TESTS))
                .isFalse();
    }
}
