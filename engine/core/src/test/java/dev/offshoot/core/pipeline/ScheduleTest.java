package dev.offshoot.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.core.problem.Deadline;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private final Schedule schedule = Schedule.of(Duration.ofDays(1), null);

    @Test
    void aSearchThatRanLateStillLeavesTimeToPolishItsFinds() {
        assertThat(schedule.atLeastBriefly(Deadline.after(Duration.ZERO)).expired())
                .isFalse();
    }

    @Test
    void oneThatDidNotKeepsItsDeadline() {
        assertThat(schedule.atLeastBriefly(schedule.end())).isSameAs(schedule.end());
    }
}
