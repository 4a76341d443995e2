package dev.offshoot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.compare.Comparison;
import java.util.List;
import org.junit.jupiter.api.Test;

class DifferencesTest {
    @Test
    void theClassesThatWerePassedOverAreNamed() {
        assertThat(Differences.of(Comparison.EMPTY.and(Comparison.passingOver(List.of("shop.StoreTest")))))
                .endsWith("These need a container, so they were passed over:", "  shop.StoreTest");
    }

    @Test
    void aSpaceThatOnlyLooksLikeOneIsSpelledOut() {
        assertThat(Differences.visible("at 1,50\u00a0€")).isEqualTo("at 1,50\\u00a0€");
    }
}
