package dev.offshoot.service.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.Miss;
import dev.offshoot.service.forge.Check;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunChecksTest {
    @Test
    void anUncoveredLineGetsOneAnnotationWithEachOfItsReasons() {
        var turned = new Miss(Miss.Reason.CONDITION_NOT_MET, "No input.");
        var late = new Miss(Miss.Reason.OUT_OF_BUDGET, "No time.");

        assertThat(RunChecks.annotationsOf(List.of(goal(3, turned), goal(3, turned), goal(3, late), goal(4, null))))
                .containsExactly(new Check.Annotation("A.java", 3, "Not covered. No input. No time."));
    }

    private static GoalResult goal(int line, Miss miss) {
        return new GoalResult("A.java:" + line, GoalResult.Kind.BRANCH, "A.java", line, "A.a()", "a branch", miss);
    }
}
