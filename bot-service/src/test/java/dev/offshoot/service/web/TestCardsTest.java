package dev.offshoot.service.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.Choice;
import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.model.Variant;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.protocol.Protocol;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.protocol.Sheet;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.TestCard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class TestCardsTest {

    /** The page is rendered from these records alone, so equal records mean equal markup. */
    @Test
    void aDecoyLooksExactlyAsItWouldIfItWereTrue() {
        Report report = ScriptedReports.sample("head", 5);
        List<Question> decoys = report.tests().stream()
                .map(test -> new Question(
                        test.id(), "v", test.values().get(0).decoys().get(0)))
                .toList();
        Sheet sheet = new Sheet(
                Sheet.Phase.ASKING,
                1,
                decoys.stream().map(Question::test).toList(),
                decoys,
                decoys,
                null,
                List.of(),
                List.of(),
                false);
        Report mirrored = new Report(
                1,
                "",
                "head",
                0,
                report.goals(),
                report.files(),
                report.tests().stream().map(TestCardsTest::withItsDecoyTrue).toList(),
                List.of(),
                List.of(),
                List.of(),
                report.changes(),
                report.timeline());

        assertThat(cards(report, sheet, Map.of())).hasSize(5).isEqualTo(cards(mirrored, sheet, Map.of()));

        Map<String, String> typos = new HashMap<>();
        cards(report, sheet, Map.of())
                .forEach(card -> typos.putAll(Map.of(card.key() + "-0", "wrong", card.key() + "-0-value", "?")));
        assertThat(cards(report, sheet, typos))
                .isEqualTo(cards(mirrored, sheet, typos))
                .asString()
                .contains("Choose one of");
    }

    @Test
    void aTestIsAnotherQuestionOnceTheCodeBesideItChanges() {
        Report report = ScriptedReports.sample("head", 1);
        Sheet sheet = new Protocol(report, new Random(1), 0).open();
        Function<String, String> key =
                source -> cards(report, sheet, Map.of(), source).get(0).key();
        String code = "a\n".repeat(30);

        assertThat(key.apply(code))
                .isEqualTo(key.apply(code + "elsewhere"))
                .isNotEqualTo(key.apply("a\n".repeat(14) + "b\n" + code));
    }

    @Test
    void aRowIsShownBelowItsWholeTest() {
        Report report = ReportJson.read(
                ReportJson.write(ScriptedReports.sample("head", 1)).replace("METHOD\"", "ROW\""));
        NewTest row = report.tests().get(0);
        List<Question> questions =
                List.of(new Question(row.id(), "v", row.values().get(0).value()));
        var sheet = new Sheet(
                Sheet.Phase.ASKING, 1, List.of(row.id()), questions, List.of(), null, List.of(), List.of(), false);

        assertThat(cards(report, sheet, Map.of()))
                .singleElement()
                .asString()
                .contains("PLAIN", "ADDED")
                .doesNotContain("REMOVED");
    }

    private static List<TestCard> cards(Report report, Sheet sheet, Map<String, String> fields) {
        return cards(report, sheet, fields, "");
    }

    private static List<TestCard> cards(Report report, Sheet sheet, Map<String, String> fields, String source) {
        var excerpts = new Excerpts(1, new Findings(report, Map.of(ScriptedReports.RATES, source), Map.of()));
        return new TestCards(report, excerpts, sheet, new RoundForm(report, excerpts, sheet, fields, !fields.isEmpty()))
                .asking();
    }

    private static NewTest withItsDecoyTrue(NewTest test) {
        ExpectedValue old = test.values().get(0);
        String decoy = old.decoys().get(0);
        List<Choice> choices = new ArrayList<>(old.choices());
        Collections.reverse(choices);
        ExpectedValue value = new ExpectedValue(
                "v",
                old.type(),
                old.start(),
                old.start() + decoy.length(),
                old.subject(),
                decoy,
                choices,
                List.of(old.value()),
                false);
        return new NewTest(
                test.id(),
                test.path(),
                test.className(),
                test.name(),
                test.framework(),
                test.afterLine(),
                new Variant(Map.of("v", decoy), null).source(test),
                test.imports(),
                List.of(value),
                test.seed(),
                test.edits(),
                test.goals(),
                List.of("a mutant"),
                NewTest.Form.METHOD,
                NewTest.OnParent.DIFFERENT,
                test.trail());
    }
}
