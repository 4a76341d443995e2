package dev.offshoot.service.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class BackoffTest {
    @Test
    void thePauseDoublesUpToAQuarterOfAnHour() {
        assertThat(Backoff.after(3, Duration.ZERO)).hasSeconds(8);
        assertThat(Backoff.after(500, Duration.ZERO)).hasMinutes(15);
    }

    @Test
    void aForgeGetsThePauseThatItAskedFor() {
        assertThat(Backoff.after(0, Duration.ofHours(1))).hasHours(1);
    }
}
