package dev.offshoot.core.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.ExpectedValue;
import dev.offshoot.model.NewTest;
import dev.offshoot.model.ValueType;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrimmerTest {
    @Test
    void theWordsForAnAssertionGoWithIt() {
        NewTest plain = SampleTests.test(
                "sells",
                "till.add(3);\n        assertThat(till.items()).hasSize(11);\n        assertEquals(22, till.items().size(7));");
        List<String> edits = List.of(
                "Adds `till.add(3)`.",
                "Looks at `till.items().size()`.",
                "Looks at `till.items().size(7)`.",
                "Uses `7` in place of `8`.");
        NewTest test = plain.withEdits(edits)
                .withSource(
                        plain.source(),
                        List.of(),
                        List.of(value(plain, "11", "till.items().size()"), value(plain, "22", "till.items().size(7)")));

        assertThat(Trimmer.without(test, 4).orElseThrow().edits())
                .containsExactly(edits.get(0), edits.get(2), edits.get(3));
        assertThat(Trimmer.without(test, 5).orElseThrow().edits()).containsExactly(edits.get(0), edits.get(1));
    }

    private static ExpectedValue value(NewTest test, String code, String subject) {
        int start = test.source().indexOf(code);
        return new ExpectedValue(
                code, ValueType.INT, start, start + code.length(), subject, code, List.of(), List.of(), false);
    }
}
