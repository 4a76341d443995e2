package dev.offshoot.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThoroughnessTest {
    private final Thoroughness thoroughness = new Thoroughness();

    @Test
    void cheapRunsGoToAGoalOnlyOnceItsEditsFail() {
        thoroughness.note(10_000, 100);

        assertThat(thoroughness.runsAfter(0)).isEqualTo(Thoroughness.LEAST_RUNS);
        assertThat(thoroughness.runsAfter(50)).isEqualTo(100);
    }

    @Test
    void dearRunsStayFew() {
        thoroughness.note(100, 100);

        assertThat(thoroughness.runsAfter(500)).isEqualTo(Thoroughness.LEAST_RUNS);
    }
}
