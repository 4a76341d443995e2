package dev.offshoot.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeedDiffTest {
    @Test
    void aTestIsShownAgainstItsSeed() {
        assertThat(SeedDiff.of("a\nb\nc", "a\nx\nc", new BitSet()))
                .extracting(line -> line.kind() + " " + line.text())
                .containsExactly("PLAIN a", "REMOVED b", "ADDED x", "PLAIN c");
    }

    @Test
    void onlyTheTokensThatWereEditedAreMarked() {
        assertThat(SeedDiff.of("price(2, HOME);", "price(31, HOME);", new BitSet())
                        .get(1)
                        .spans())
                .filteredOn(span -> span.style().contains("edited"))
                .extracting(Line.Span::text)
                .containsExactly("31");
    }

    @Test
    void aTestWithNoSeedIsAllAdded() {
        assertThat(SeedDiff.of("", "a\n\nb", new BitSet()))
                .extracting(Line::kind)
                .hasSize(3)
                .containsOnly(Line.Kind.ADDED);
    }

    @Test
    void aLongCutIsFolded() {
        assertThat(SeedDiff.of("old\n".repeat(50), "x", new BitSet()))
                .extracting(Line::text)
                .containsExactly("old", "old", "old", "47 more lines of the seed left out", "x");
    }

    @Test
    void aMarkedValueKeepsItsColour() {
        BitSet marks = new BitSet();
        marks.set(7, 9);
        assertThat(SeedDiff.of("", "return 42;", marks).get(0).spans())
                .contains(new Line.Span("return", "keyword"), new Line.Span("42", "number value"));
    }

    @Test
    void theEditsReadAsOneSentence() {
        assertThat(Words.sentence(List.of("Uses `3.` in place of `A`.", "Adds `b()`.")))
                .isEqualTo("Uses `3.` in place of `A`, and adds `b()`.");
        assertThat(Words.sentence(Collections.nCopies(5, "Adds x.")))
                .isEqualTo("Adds x, adds x, adds x, and makes 2 more edits.");
    }
}
