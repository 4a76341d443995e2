package dev.offshoot.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class DroughtTest {
    private long second;
    private long runsASecond = 1_000;
    private final Drought drought = new Drought(Duration.ofSeconds(6), () -> TimeUnit.SECONDS.toNanos(second));

    @Test
    void itSetsInAfterItsPatienceAndInHalfThatForMutants() {
        assertThat(secondsUntilDry(1, false)).isEqualTo(6);
        assertThat(secondsUntilDry(2, true)).isEqualTo(3);
    }

    @Test
    void aSearchThatGainedForLongIsGivenLonger() {
        for (; second < 40; second++) {
            assertThat(drought.hasSetIn((int) second, second * runsASecond, false))
                    .isFalse();
        }

        assertThat(secondsUntilDry(40, false)).isEqualTo(20);
    }

    @Test
    void oneSlowGenerationIsNoDrought() {
        drought.hasSetIn(0, second * runsASecond, false);
        second = 100;

        assertThat(drought.hasSetIn(0, second * runsASecond, false)).isFalse();
    }

    @Test
    void slowRunsAreGivenLonger() {
        runsASecond = 100;

        assertThat(secondsUntilDry(1, false)).isEqualTo(30);
    }

    private long secondsUntilDry(int gains, boolean onlyMutants) {
        long start = second;
        while (!drought.hasSetIn(gains, second * runsASecond, onlyMutants)) {
            second++;
        }
        return second - start;
    }
}
