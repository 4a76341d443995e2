package dev.offshoot.core.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DecoysTest {

    @Test
    void aNumbersDecoysAreAsRoundAsItIs() {
        assertThat(decoysOf(1200)).startsWith("1300", "1100");
        assertThat(decoysOf(0.3)).startsWith("0.4", "0.2");
    }

    @Test
    void whatAMutantGaveComesFirstUnlessItIsNothing() {
        assertThat(Decoys.of(30, "total()", List.of(0, 13, "text"), List.of())).startsWith("13", "40");
        assertThat(Decoys.of("PAID", "pay()", List.of("", "RETRY"), List.of())).containsExactly("RETRY", "paid", "");
    }

    @Test
    void anInputIsADecoyOnlyIfItLooksLikeTheValue() {
        assertThat(Decoys.of("Box 3", "label()", List.of(), List.of("Crate 12", "c1", 3)))
                .contains("Box 4", "Crate 12")
                .doesNotContain("Box 3", "c1");
    }

    @Test
    void whatNobodyCanWorkOutIsOpaqueAndGetsNone() {
        Map<Object, String> subjects = Map.of(
                "5d41402abc4b2a76b9719d911017c592",
                "md5()",
                1_794_106_052,
                "total()",
                27_521L,
                "crc.getValue()",
                1799,
                "text.length()");

        assertThat(subjects).allSatisfy((value, subject) -> {
            assertThat(Decoys.isOpaque(value, subject)).isTrue();
            assertThat(Decoys.of(value, subject, List.of(1, 1L, "a"), List.of()))
                    .isEmpty();
        });
        assertThat(Decoys.isOpaque(1799, "total()")).isFalse();
    }

    private static List<String> decoysOf(Object value) {
        return Decoys.of(value, "total()", List.of(), List.of());
    }
}
