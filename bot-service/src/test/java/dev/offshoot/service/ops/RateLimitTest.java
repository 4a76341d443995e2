package dev.offshoot.service.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    @Test
    void eachAddressHasItsOwnCountAndWaitsForTheNextMinute() {
        var now = new AtomicReference<>(Instant.ofEpochSecond(45));
        RateLimit limit = new RateLimit(2, now::get);

        assertThat(Stream.of("a", "a", "a", "b").map(limit::secondsToWait)).containsExactly(0L, 0L, 15L, 0L);
        now.set(Instant.ofEpochSecond(60));
        assertThat(limit.secondsToWait("a")).isZero();
    }
}
