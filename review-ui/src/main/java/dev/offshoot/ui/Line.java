package dev.offshoot.ui;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A line of code on a page.
 *
 * @param number from 1; 0 for none
 */
public record Line(Kind kind, int number, List<Span> spans) {
    public enum Kind {
        PLAIN(""),
        ADDED("Added:"),
        REMOVED("Removed:"),
        /** One that the test in hand runs. */
        TAKEN("Run:"),
        /** One that it is there for. */
        GOAL("Run, and the point of this test:"),
        BEFORE("Covered before:"),
        NOW("Covered now:"),
        LEFT("Left:"),
        /** Prose about the line above. */
        NOTE(""),
        /** Stands for lines that are not shown. */
        GAP("");

        private final String spoken;

        Kind(String spoken) {
            this.spoken = spoken;
        }

        /** What a screen reader says in place of the colour. */
        public String spoken() {
            return spoken;
        }
    }

    /** A piece of a line, with its CSS classes. */
    public record Span(String text, String style) {}

    static Line of(Kind kind, String prose) {
        return new Line(kind, 0, List.of(new Span(prose, "")));
    }

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
