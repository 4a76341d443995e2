package dev.offshoot.core.problem;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private final AtomicLong clock = new AtomicLong(Long.MAX_VALUE - 5);
    private final Deadline deadline = Deadline.after(ofSeconds(10), clock::get);

    @Test
    void countsDownToZeroEvenWhenTheClockWrapsAround() {
        clock.addAndGet(ofSeconds(4).toNanos());
        assertThat(deadline.remaining()).isEqualTo(ofSeconds(6));
        assertThat(deadline.expired()).isFalse();
        clock.addAndGet(ofSeconds(7).toNanos());
        assertThat(deadline.remaining()).isZero();
        assertThat(deadline.expired()).isTrue();
    }

    @Test
    void aShorterDeadlineNeverOutlastsItsParent() {
        assertThat(deadline.atMost(ofSeconds(3)).remaining()).isEqualTo(ofSeconds(3));
        assertThat(deadline.atMost(ofSeconds(30)).remaining()).isEqualTo(ofSeconds(10));
        assertThat(deadline.keepingBack(ofSeconds(3)).remaining()).isEqualTo(ofSeconds(7));
        assertThat(deadline.keepingBack(ofSeconds(30)).expired()).isTrue();
    }
}
