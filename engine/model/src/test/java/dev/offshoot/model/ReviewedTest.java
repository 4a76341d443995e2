package dev.offshoot.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.offshoot.model.Answers.Answer;
import dev.offshoot.model.Answers.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReviewedTest {

    @Test
    void aDroppedTestGivesUpOnlyTheGoalsThatNoOtherReaches() {
        Report report = reviewed("one", Verdict.DROP, Map.of()).report();
        assertThat(report.tests()).extracting(NewTest::id).containsExactly("two");
        assertThat(report.goals())
                .filteredOn(GoalResult::covered)
                .extracting(GoalResult::id)
                .containsExactly("two", "both");
    }

    @Test
    void aSuspectedBugKeepsTheReviewersValueSwitchedOff() {
        Reviewed reviewed = reviewed("one", Verdict.BUG, Map.of("n", "9"));
        assertThat(reviewed.variants()
                        .get("one")
                        .source(reviewed.report().tests().get(0)))
                .contains("Disabled(\"Suspected bug", "is(9,");
    }

    @Test
    void answersThatDoNotFitTheReportAreRefused() {
        assertThatThrownBy(() -> reviewed("three", Verdict.KEEP, Map.of())).hasMessageContaining("report lacks");
        assertThatThrownBy(() -> reviewed("one", Verdict.BUG, Map.of("x", "1"))).hasMessageContaining("no value x");
        assertThatThrownBy(() -> reviewed("one", Verdict.BUG, Map.of("n", "f()")))
                .hasMessageContaining("type INT");
    }

    private static Reviewed reviewed(String test, Verdict verdict, Map<String, String> values) {
        return Reviewed.of(Samples.report(), new Answers(1, List.of(new Answer(test, verdict, values))));
    }
}
