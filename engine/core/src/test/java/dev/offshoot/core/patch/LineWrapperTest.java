package dev.offshoot.core.patch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineWrapperTest {

    @Test
    void theOutermostCommaWins() {
        assertThat(LineWrapper.wrap("  assertEquals(12345678, price(first, second));", 44, "    "))
                .containsExactly("  assertEquals(12345678,", "      price(first, second));");
    }

    @Test
    void aLiteralIsNeverBroken() {
        String line = "  check(\"one, two, \\\"three\\\", four).five, six, seven\");";

        assertThat(LineWrapper.wrap(line, 30, "    ")).containsExactly(line);
    }

    @Test
    void aChainBreaksBeforeItsArguments() {
        assertThat(LineWrapper.wrap("assertThat(price(first, second)).isEqualTo(1);", 40, "  "))
                .containsExactly("assertThat(price(first, second))", "  .isEqualTo(1);");
    }

    @Test
    void aLongChainGetsALineALinkAndItsTypeStaysWhole() {
        assertThat(LineWrapper.wrap("Map<A, B> m = of().first(1111, 2222).second(3333, 4444).c().build();", 28, "  "))
                .containsExactly(
                        "Map<A, B> m = of()", "  .first(1111, 2222)", "  .second(3333, 4444)", "  .c()", "  .build();");
    }

    @Test
    void aPieceThatIsStillTooLongIsIndentedFurther() {
        assertThat(LineWrapper.wrap("assertEquals(1, price(first(a, b), second(c, d)));", 26, "  "))
                .containsExactly("assertEquals(1,", "  price(first(a, b),", "    second(c, d)));");
    }

    @Test
    void anAnonymousClassIsNeverSqueezedOnOneLine() {
        String line = "use(new A() { @Override public int[] a() { return new int[] {1}; }"
                + " @Override public void b() { log(\"{;}\"); } }, 2)";
        assertThat(LineBreaks.withBodiesOpened(line, "  ")).isEqualTo("""
                use(new A() {
                  @Override
                  public int[] a() {
                    return new int[] {1};
                  }

                  @Override
                  public void b() {
                    log("{;}");
                  }
                }, 2)""");
    }
}
