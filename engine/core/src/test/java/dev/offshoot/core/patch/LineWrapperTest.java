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
}
