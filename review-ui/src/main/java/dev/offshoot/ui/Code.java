package dev.offshoot.ui;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Lays out source text as lines for a page. */
public final class Code {

    private static final int CONTEXT = 40;
    private static final int MOST_REMOVED = 6;

    private Code() {}

    /** A whole file, with its goals marked. */
    public static List<Line> file(String source, Set<Integer> goals) {
        List<Line> lines = new ArrayList<>();
        for (List<Line.Span> spans : Highlighter.lines(source, new BitSet())) {
            int number = lines.size() + 1;
            lines.add(new Line(goals.contains(number) ? Line.Kind.GOAL : Line.Kind.PLAIN, number, spans));
        }
        return lines;
    }

    /** The parts of a file around its goals. */
    public static List<Line> excerpt(String source, Set<Integer> goals) {
        List<Line> lines = new ArrayList<>();
        int hidden = 0;
        for (Line line : file(source, goals)) {
            if (goals.stream().noneMatch(goal -> Math.abs(goal - line.number()) <= CONTEXT)) {
                hidden++;
                continue;
            }
            if (hidden > 0) {
                lines.add(gap(Words.count(hidden, "line") + " not shown"));
            }
            hidden = 0;
            lines.add(line);
        }
        return lines;
    }

    /** A test against its seed; {@code marks} holds the offsets in the test of the values to point out. */
    public static List<Line> diff(String seed, String test, BitSet marks) {
        List<List<Line.Span>> before = Highlighter.lines(seed, new BitSet());
        List<List<Line.Span>> after = Highlighter.lines(test, marks);
        List<Line> lines = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        seed.lines().toList(), test.lines().toList(), true)
                .getDeltas()) {
            boolean same = delta.getType() == DeltaType.EQUAL;
            if (!same) {
                lines.addAll(folded(slice(
                        before,
                        delta.getSource().getPosition(),
                        delta.getSource().size(),
                        Line.Kind.REMOVED)));
            }
            lines.addAll(slice(
                    after,
                    delta.getTarget().getPosition(),
                    delta.getTarget().size(),
                    same ? Line.Kind.PLAIN : Line.Kind.ADDED));
        }
        return lines;
    }

    private static List<Line> slice(List<List<Line.Span>> text, int from, int count, Line.Kind kind) {
        return text.subList(from, from + count).stream()
                .map(spans -> new Line(kind, 0, spans))
                .toList();
    }

    /** A long seed is mostly cut away, and must not bury the few lines that matter. */
    private static List<Line> folded(List<Line> removed) {
        if (removed.size() <= MOST_REMOVED) {
            return removed;
        }
        List<Line> lines = new ArrayList<>(removed.subList(0, MOST_REMOVED / 2));
        lines.add(gap(removed.size() - lines.size() + " more lines of the seed left out"));
        return lines;
    }

    private static Line gap(String text) {
        return new Line(Line.Kind.GAP, 0, List.of(new Line.Span(text, "")));
    }
}
