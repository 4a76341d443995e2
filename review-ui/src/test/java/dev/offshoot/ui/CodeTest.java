package dev.offshoot.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CodeTest {

    @Test
    void aTestIsShownAgainstItsSeed() {
        assertThat(Code.diff("a\nb\nc", "a\nx\nc", new BitSet()))
                .extracting(line -> line.kind() + " " + line.text())
                .containsExactly("PLAIN a", "REMOVED b", "ADDED x", "PLAIN c");
    }

    @Test
    void aTestWithNoSeedIsAllAdded() {
        assertThat(Code.diff("", "a\n\nb", new BitSet()))
                .extracting(Line::kind)
                .hasSize(3)
                .containsOnly(Line.Kind.ADDED);
    }

    @Test
    void aLongCutIsFolded() {
        assertThat(Code.diff("old\n".repeat(50), "x", new BitSet()))
                .extracting(Line::text)
                .containsExactly("old", "old", "old", "47 more lines of the seed left out", "x");
    }

    @Test
    void aMarkedValueKeepsItsColour() {
        BitSet marks = new BitSet();
        marks.set(7, 9);
        assertThat(Code.diff("", "return 42;", marks).get(0).spans())
                .contains(new Line.Span("return", "keyword"), new Line.Span("42", "number value"));
    }

    @Test
    void linesAreCountedAsJavacCountsThemAndCommentsSpanThem() {
        List<Line> lines = Code.file("/* if\r\nif */\rif\n", Set.of(3));
        assertThat(lines)
                .extracting(line -> line.spans().get(0).style())
                .containsExactly("comment", "comment", "keyword");
        assertThat(lines.get(2).kind()).isEqualTo(Line.Kind.GOAL);
    }

    @Test
    void aHugeLiteralIsOneSpan() {
        assertThat(Code.file("\"" + "\\n".repeat(70_000) + "\"", Set.of())
                        .get(0)
                        .spans())
                .hasSize(1);
    }

    @Test
    void anExcerptKeepsTheLinesNearItsGoals() {
        List<Line> lines = Code.excerpt("x\n".repeat(500), Set.of(100));
        assertThat(lines.get(0).text()).isEqualTo("59 lines not shown");
        assertThat(lines.get(lines.size() - 1).number()).isEqualTo(140);
    }
}
