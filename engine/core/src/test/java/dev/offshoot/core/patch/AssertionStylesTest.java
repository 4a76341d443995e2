package dev.offshoot.core.patch;

import static dev.offshoot.core.patch.HostedTests.bodyOf;
import static dev.offshoot.core.patch.HostedTests.returns;
import static dev.offshoot.core.patch.HostedTests.throwsIllegalState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.oracle.Check;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.Framework;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AssertionStylesTest {
    private static final String CLASS = """
            import java.util.Arrays;
            %s

            public class ShopTest {
                public void habit() throws Exception {
                    %s
                }

                void seed() throws Exception {
                    Shop.rate().toString();
                    Shop.opened().toString();
                    Shop.owner().get();
                    Shop.owner().isPresent();
                    Shop.items().size();
                    Shop.items();
                    Arrays.toString(Shop.bytes(0));
                    Arrays.toString(Shop.bytes(2));
                    Shop.stock();
                    Shop.weight();
                    Shop.sizeOf(1);
                    Shop.kind().getName();
                    Shop.nothing();
                    Shop.close();
                }
            }
            """;
    private static final Check[] CHECKS = {
        returns("0.15"),
        returns("2001-02-28"),
        returns("Ann"),
        returns(true),
        returns(2),
        returns(new Observed.Sequence("", false, true, 2, List.of(new Observed.Scalar("a"), new Observed.Scalar("b")))),
        returns("[]"),
        returns("[0, 0]"),
        returns(7L),
        returns(1.5),
        returns(new Observed.Constant("shop.Shop$Size", "SMALL")),
        returns("java.lang.String"),
        returns(new Observed.Null()),
        throwsIllegalState()
    };

    static Stream<Arguments> libraries() {
        return Stream.of(
                argumentSet("Jupiter", Framework.JUPITER, "", "", """
                        assertEquals(new BigDecimal("0.15"), Shop.rate());
                        assertEquals(LocalDate.parse("2001-02-28"), Shop.opened());
                        assertEquals(Optional.of("Ann"), Shop.owner());
                        assertTrue(Shop.owner().isPresent());
                        assertEquals(2, Shop.items().size());
                        assertEquals(Arrays.asList("a", "b"), Shop.items());
                        assertArrayEquals(new byte[0], Shop.bytes(0));
                        assertArrayEquals(new byte[] {0, 0}, Shop.bytes(2));
                        assertEquals(7L, Shop.stock());
                        assertEquals(1.5, Shop.weight());
                        assertEquals(Shop.Size.SMALL, Shop.sizeOf(1));
                        assertEquals(String.class, Shop.kind());
                        assertNull(Shop.nothing());
                        assertThrows(IllegalStateException.class, () -> Shop.close());
                        """),
                argumentSet(
                        "JUnit 4, qualified",
                        Framework.JUNIT4,
                        "import org.junit.Assert;",
                        "Assert.assertTrue(true); try { Shop.close(); Assert.fail(); } catch (Exception e) {}",
                        """
                        Assert.assertTrue(Shop.owner().isPresent());
                        Assert.assertEquals(Long.valueOf(7L), Shop.stock());
                        Assert.assertEquals(1.5, Shop.weight(), 0.0);
                        try {
                            Shop.close();
                            Assert.fail("Expected an exception");
                        } catch (IllegalStateException expected) {
                        """),
                argumentSet(
                        "TestNG",
                        Framework.TESTNG,
                        "import static org.testng.Assert.*;",
                        "assertEquals(1, 1); expectThrows(Exception.class, Shop::close);",
                        """
                        assertEquals(Shop.rate(), new BigDecimal("0.15"));
                        assertEquals(Shop.items().size(), 2);
                        assertEquals(Shop.bytes(0), new byte[0]);
                        assertEquals(Shop.weight(), 1.5);
                        expectThrows(IllegalStateException.class, () -> Shop.close());
                        """),
                argumentSet(
                        "AssertJ",
                        Framework.JUPITER,
                        "import static org.assertj.core.api.Assertions.*;",
                        "assertThat(Shop.rate()).isEqualByComparingTo(\"1\"); assertThatExceptionOfType(Error.class);",
                        """
                        assertThat(Shop.rate()).isEqualByComparingTo("0.15");
                        assertThat(Shop.opened()).isEqualTo(LocalDate.parse("2001-02-28"));
                        assertThat(Shop.owner()).contains("Ann");
                        assertThat(Shop.owner()).isPresent();
                        assertThat(Shop.items()).hasSize(2);
                        assertThat(Shop.items()).containsExactly("a", "b");
                        assertThat(Shop.bytes(0)).isEmpty();
                        assertThat(Shop.kind()).isEqualTo(String.class);
                        assertThatExceptionOfType(IllegalStateException.class).isThrownBy(() -> Shop.close());
                        """),
                argumentSet(
                        "Hamcrest",
                        Framework.JUNIT4,
                        "import static org.hamcrest.MatcherAssert.assertThat;\nimport static org.hamcrest.Matchers.equalTo;",
                        "assertThat(1, equalTo(1));",
                        """
                        assertThat(Shop.rate(), equalTo(new BigDecimal("0.15")));
                        assertThat(Shop.owner().isPresent(), equalTo(true));
                        assertThat(Shop.items(), hasSize(2));
                        assertThat(Shop.nothing(), nullValue());
                        assertThrows(IllegalStateException.class, () -> Shop.close());
                        """),
                argumentSet(
                        "Truth",
                        Framework.JUNIT4,
                        "import static com.google.common.truth.Truth.assertThat;",
                        "assertThat(1).isEqualTo(1);",
                        """
                        assertThat(Shop.owner()).hasValue("Ann");
                        assertThat(Shop.items()).containsExactly("a", "b").inOrder();
                        assertThat(Shop.bytes(0)).isEmpty();
                        assertThat(Shop.stock()).isEqualTo(7L);
                        assertThrows(IllegalStateException.class, () -> Shop.close());
                        """));
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void eachLibraryIsWrittenAsItsFileWritesItAndPasses(
            Framework framework, String imports, String habit, String expected, @TempDir Path folder)
            throws IOException, ReflectiveOperationException {
        try (var tests = new HostedTests(framework, CLASS.formatted(imports, habit))) {
            NewTest test = tests.write("seed", CHECKS);

            assertThat(bodyOf(test).lines())
                    .containsSubsequence(expected.lines().toList());
            tests.run(test, folder);
            Map<String, String> decoys = test.values().stream()
                    .filter(value -> !value.decoys().isEmpty())
                    .collect(Collectors.toMap(
                            ExpectedValue::id, value -> value.decoys().get(0)));
            assertThat(decoys).hasSizeGreaterThan(10);
            tests.compiled(test, new Variant(decoys, "Wrong"));
        }
    }

    @Test
    void theDecoysOfAParsedValueAreValuesOfItsClass() {
        try (var tests = new HostedTests(Framework.JUPITER, CLASS.formatted("", ""))) {
            List<ExpectedValue> values = tests.write("seed", CHECKS).values();

            assertThat(values.get(0).decoys()).contains("0.16").allMatch(decoy -> decoy.matches("\\d\\.\\d\\d"));
            assertThat(values.get(1).decoys()).contains("2001-02-27").doesNotContain("2001-02-29", "");
        }
    }

    @Test
    void anAnnotationExpectsTheExceptionOnlyOfATestsOnlyCall() {
        try (var tests = new HostedTests(Framework.JUNIT4, """
                import org.junit.Test;

                public class ShopTest {
                    @Test(expected = IllegalStateException.class)
                    public void alone() throws Exception {
                        Shop.close();
                    }

                    void afterAnother() throws Exception {
                        Shop.rate();
                        Shop.close();
                    }
                }
                """)) {
            NewTest alone = tests.write("alone", throwsIllegalState());

            assertThat(alone.source()).startsWith("    @Test(expected = IllegalStateException.class)\n");
            assertThat(bodyOf(alone)).isEqualTo("Shop.close();\n");
            tests.compiled(alone, new Variant(Map.of(alone.values().get(0).id(), "IOException"), null));
            assertThat(tests.write("afterAnother", throwsIllegalState()).source())
                    .startsWith("    @Test\n")
                    .contains("assertThrows(");
        }
    }

    @Test
    void aCloneKeepsItsSeedsBreaksBlankLinesAndGroups() {
        try (var tests = new HostedTests(Framework.TESTNG, """
                import org.testng.annotations.Test;

                public class ShopTest {
                    @Test(groups = "unit")
                    public void seed() {
                        String label = Shop.label(
                            "a",
                            1);

                        // then
                        Shop.isOpen(label);
                    }
                }
                """)) {
            NewTest test = tests.write("seed", returns(true));

            assertThat(test.source()).startsWith("    @Test(groups = \"unit\")\n");
            assertThat(bodyOf(test)).isEqualTo("""
                    String label = Shop.label(
                        "a",
                        1);

                    assertTrue(Shop.isOpen(label));
                    """);
            assertThat(new Variant(Map.of(), "Why").source(test))
                    .startsWith("    // Why\n    @Test(enabled = false, groups = \"unit\")\n");
        }
    }

    @Test
    void aClassThatAssertsNothingItselfFollowsItsNeighbours() {
        String silent =
                "import org.junit.Test;\npublic class ShopTest {\n    @Test\n    public void seed() {\n        Shop.isOpen(\"a\");\n    }\n}\n";
        try (var tests = new HostedTests(Framework.JUNIT4, silent, "Assert.assertTrue(open);")) {
            assertThat(tests.write("seed", HostedTests.returns(true)).source()).contains("Assert.assertTrue(");
        }
    }
}
