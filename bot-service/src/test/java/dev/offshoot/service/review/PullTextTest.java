package dev.offshoot.service.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.GoalResult;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.service.harness.ScriptedReports;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PullTextTest {

    private static final String PAGE = "https://bot.example/reviews/7";
    private static final Report SAMPLE = ScriptedReports.sample("abcdef0123", 5);

    @Test
    void aDraftSaysWhatIsCoveredWhereEachTestCameFromAndWhatToDo() {
        assertThat(body(PullText.draft(SAMPLE)))
                .contains("Covers 5 of the 6", "Newly covered: `ShippingRates.price(int, Zone)`.")
                .contains("- `pricesAParcelOverseas` grew from `ShippingRatesTest.pricesADomesticParcel`")
                .contains("wrong on purpose", "(" + PAGE + ")", "`/offshoot run again`");
    }

    @Test
    void noTextNamesATrueValueOrADecoy() {
        PullText text = PullText.draft(SAMPLE);
        assertThat(body(text) + text.commitMessage()).doesNotContain("400", "350", "1600", "Exception");
    }

    @Test
    void aReviewedPullRequestNoLongerWarnsAndACorrectionSaysWhyItComes() {
        PullText text = PullText.reviewed(SAMPLE, Set.of());
        assertThat(body(text)).contains("were reviewed").doesNotContain("wrong on purpose");
        assertThat(text.asCorrection().commitMessage())
                .startsWith("Correct the tests for the changes in abcdef0\n\nThese tests were merged before");
    }

    @Test
    void fiveHundredFindingsWithLongNamesFitInAFewLines() {
        PullText text = PullText.draft(named("x".repeat(70_000), 500));
        assertThat(text.title()).startsWith("Add 500 tests");
        assertThat(body(text)).contains("and 490 more", "and 495 more").hasSizeLessThan(4000);
        assertThat(text.commitMessage()).contains("and 400 more").hasSizeLessThan(20_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"@name", "fixes #1", "a` @name `b", "```", "<img src=x>", "a\n\n@name\r<b>", "[skip ci]", "a\\"})
    void aNamePingsNobodyAndStaysText(String name) {
        PullText text = PullText.draft(named(name, 2));
        for (String markdown : List.of(body(text), Inert.sentence("The branch " + name + " was deleted."))) {
            assertThat(markdown.replaceAll("`[^`\r\n]+`", "")).doesNotContain("@", "#", "`", "<", "skip", "\\");
        }
        assertThat(text.commitMessage()).doesNotContain("@", "#", "`", "<", "[");
    }

    private static String body(PullText text) {
        return text.proposal("offshoot/tests-7", "main", PAGE).body();
    }

    private static Report named(String name, int count) {
        NewTest test = SAMPLE.tests().get(0);
        return SAMPLE.withTests(
                IntStream.range(0, count)
                        .mapToObj(i -> new GoalResult("g" + i, GoalResult.Kind.LINE, "A.java", i, i + name, name, null))
                        .toList(),
                SAMPLE.files(),
                IntStream.range(0, count)
                        .mapToObj(i -> test.withIdAndName("t" + i, name))
                        .toList());
    }
}
