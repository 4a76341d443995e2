package dev.offshoot.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.offshoot.model.ChangedFile;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ListingTest {
    @Test
    void linesAreCountedAsJavacCountsThemAndCommentsSpanThem() {
        assertThat(new Listing("/* if\r\nif */\rif\n", List.of()).whole())
                .extracting(line -> line.spans().get(0).style())
                .containsExactly("comment", "comment", "keyword");
    }

    @Test
    void aLastLineWithNoEndIsOneLine() {
        assertThat(new Listing("a\n\nb", List.of()).whole())
                .extracting(Line::text)
                .containsExactly("a", "", "b");
    }

    @Test
    void aHugeLiteralIsOneSpan() {
        assertThat(new Listing("\"" + "\\n".repeat(70_000) + "\"", List.of())
                        .whole()
                        .get(0)
                        .spans())
                .hasSize(1);
    }

    @Test
    void aLineIsShownWithinItsMethodOrElseWithItsNeighbours() {
        var listing = new Listing("x\n".repeat(500), List.of(new ChangedFile.Method("m", 10, 12, "")));

        assertThat(listing.around(Set.of(11, 499, 9_999), line -> Line.Kind.PLAIN))
                .extracting(line -> line.number() == 0 ? line.text() : "" + line.number())
                .containsExactly("10", "11", "12", "483 lines not shown", "496", "497", "498", "499", "500");
    }
}
