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
        PLAIN,
        ADDED,
        REMOVED,
        GOAL,
        /** Stands for lines that are not shown. */
        GAP
    }

    /** A piece of a line, with its CSS classes. */
    public record Span(String text, String style) {}

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
