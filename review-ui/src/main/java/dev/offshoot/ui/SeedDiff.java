package dev.offshoot.ui;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Lays a test out against its seed. */
public final class SeedDiff {
    private static final int MOST_REMOVED = 6;
    private static final int MOST_LINES = 60;
    private static final int MOST_TOKENS = 100;
    private static final Pattern LINE = Pattern.compile(".+");
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|\\w+|\\S");

    private SeedDiff() {}

    /** {@code values} holds the offsets in the test of the values to point out. */
    public static List<Line> of(String seed, String test, BitSet values) {
        List<List<Line.Span>> before = Highlighter.lines(seed, new BitSet(), new BitSet());
        List<List<Line.Span>> after = Highlighter.lines(test, values, editsIn(test, seed));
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

    /** The offsets of what each line has that the seed's nearest line does not. None in a line that is mostly new. */
    private static BitSet editsIn(String test, String seed) {
        List<List<String>> originals = seed.lines()
                .limit(MOST_LINES)
                .map(line -> textsOf(tokensIn(line, 0, line.length())))
                .toList();
        var edited = new BitSet();
        LINE.matcher(test).results().limit(MOST_LINES).forEach(line -> {
            List<MatchResult> tokens = tokensIn(test, line.start(), line.end());
            originals.stream()
                    .map(original -> DiffUtils.diff(original, textsOf(tokens)).getDeltas())
                    .min(Comparator.comparingInt(SeedDiff::tokensAddedBy))
                    .filter(deltas -> tokensAddedBy(deltas) * 2 <= tokens.size())
                    .stream()
                    .flatMap(List::stream)
                    .map(AbstractDelta::getTarget)
                    .filter(added -> added.size() > 0)
                    .forEach(added -> edited.set(
                            tokens.get(added.getPosition()).start(),
                            tokens.get(added.last()).end()));
        });
        return edited;
    }

    private static int tokensAddedBy(List<AbstractDelta<String>> deltas) {
        return deltas.stream().mapToInt(delta -> delta.getTarget().size()).sum();
    }

    private static List<MatchResult> tokensIn(String text, int from, int to) {
        return TOKEN.matcher(text).region(from, to).results().limit(MOST_TOKENS).toList();
    }

    private static List<String> textsOf(List<MatchResult> tokens) {
        return tokens.stream().map(MatchResult::group).toList();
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
        lines.add(Line.of(Line.Kind.GAP, removed.size() - lines.size() + " more lines of the seed left out"));
        return lines;
    }
}
