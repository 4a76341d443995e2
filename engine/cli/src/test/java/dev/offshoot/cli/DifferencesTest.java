package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DifferencesTest {
    @Test
    void aSpaceThatOnlyLooksLikeOneIsSpelledOut() {
        assertThat(Differences.visible("at 1,50\u00a0€")).isEqualTo("at 1,50\\u00a0€");
    }
}
