package dev.offshoot.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {

    private static final String REPORT = ReportJson.write(Samples.report());
    private static final Answers ANSWERS =
            new Answers(1, List.of(new Answers.Answer("one", Answers.Verdict.BUG, Map.of("n", "\udc00"))));

    @Test
    void whatIsWrittenIsReadBackThroughAFile() {
        assertThat(ReportJson.read(new String(REPORT.getBytes(UTF_8), UTF_8))).isEqualTo(Samples.report());
        assertThat(AnswersJson.read(AnswersJson.write(ANSWERS))).isEqualTo(ANSWERS);
    }

    @Test
    void unknownFieldsAreIgnored() {
        assertThat(ReportJson.read(REPORT.replace(" {\n", "{\"later\": [1],"))).isEqualTo(Samples.report());
    }

    @Test
    void whatIsWrittenFitsItsSchema() {
        assertThat(schema("report").validate(REPORT, InputFormat.JSON)).isEmpty();
        assertThat(schema("report").validate(REPORT.replace("\"subject\"", "\"s\""), InputFormat.JSON))
                .isNotEmpty();
        assertThat(schema("answers").validate(AnswersJson.write(ANSWERS), InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void theSchemaListsEveryConstant() {
        String schema = schema("report").getSchemaNode().toString();
        for (Object[] constants : List.<Object[]>of(Miss.Reason.values(), ValueType.values(), Framework.values())) {
            assertThat(constants).allSatisfy(constant -> assertThat(schema).contains("\"" + constant + "\""));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'Version\": 1','Version\": 2',Use a newer Offshoot",
        "afterLine,x,tests[0].afterLine is missing",
        "JUPITER,SPOCK,must be one of JUNIT3",
        "'\"abc\"',3,head must be a string",
        "],'',not valid JSON at line"
    })
    void aBrokenReportIsRefusedInOneLine(String good, String bad, String message) {
        assertThatThrownBy(() -> ReportJson.read(REPORT.replace(good, bad)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    private static Schema schema(String name) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Report.class.getResourceAsStream(name + ".schema.json"));
    }
}
