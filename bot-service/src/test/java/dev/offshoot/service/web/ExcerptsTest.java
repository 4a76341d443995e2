package dev.offshoot.service.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.ChangedFile;
import dev.offshoot.model.Mutant;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.Report;
import dev.offshoot.model.ReportJson;
import dev.offshoot.service.harness.ScriptedReports;
import dev.offshoot.service.protocol.Question;
import dev.offshoot.service.review.Findings;
import dev.offshoot.ui.TestCard;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExcerptsTest {
    private static final String SOURCE = "line\n".repeat(50);

    @Test
    void theMethodThatIsAskedAboutComesFirstThoughItsFileHasItLast() {
        Report report = ScriptedReports.sample("head", 3);
        NewTest voucher = report.tests()
                .get(2)
                .withGoals(List.of("15", "26"))
                .withTrail(Map.of(ScriptedReports.RATES, List.of(15, 26)));

        TestCard.Excerpt excerpt =
                new Excerpts(1, findingsOf(report)).of(voucher).get(0);

        assertThat(excerpt.focus()).isEqualTo(21);
        assertThat(excerpt.methods()).extracting(ChangedFile.Method::name).containsExactly("afterVoucher", "price");
    }

    @Test
    void aMissedDecoyIsExplainedByTheEndOfItsMethodAndByItsMutant() {
        Report report = ReportJson.read(
                        ScriptedReports.lone("1400", "350").replace("\"causes\": {}", "\"causes\": {\"350\": \"m\"}"))
                .withMutants(List.of(new Mutant("m", ScriptedReports.RATES, 15, "price", "replaced * with /")));
        Findings findings = findingsOf(report);

        assertThat(new Slips(findings, new Excerpts(1, findings))
                        .of(new Question("pricesAParcelOverseas", "v", "350"))
                        .why())
                .containsExactly(
                        "With this input the method ends on line 17 of ShippingRates.java: `line`",
                        "You would get the value shown if the code had replaced * with / on line 15 of ShippingRates.java: `line`");
    }

    private static Findings findingsOf(Report report) {
        return new Findings(report, Map.of(ScriptedReports.RATES, SOURCE), Map.of());
    }
}
