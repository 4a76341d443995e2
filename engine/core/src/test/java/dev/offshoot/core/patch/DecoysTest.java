package dev.offshoot.core.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DecoysTest {

    @Test
    void aNumbersDecoysAreAsRoundAsItIs() {
        assertThat(Decoys.of(1200, List.of())).startsWith("1300", "1100");
        assertThat(Decoys.of(0.3, List.of())).startsWith("0.4", "0.2");
    }

    @Test
    void aStringsDecoysIncludeTheInputUnchanged() {
        assertThat(Decoys.of("Box 3", List.of("box", 3)))
                .contains("Box 4", "box")
                .doesNotContain("Box 3");
    }

    @Test
    void whatNobodyCanWorkOutGetsNone() {
        assertThat(Decoys.of("5d41402abc4b2a76b9719d911017c592", List.of("hello")))
                .isEmpty();
        assertThat(Decoys.of(1_794_106_052, List.of())).isEmpty();
    }
}
