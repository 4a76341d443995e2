package dev.offshoot.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Colours Java by its tokens. It runs on the server because marked values cut across tokens, and tokens across lines. */
final class Highlighter {

    private static final List<String> STYLES = List.of("comment", "string", "number", "annotation", "word");
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//[^\\r\\n]*|/\\*(?s:.*?)(?:\\*/|\\z))"
                    + "|(?<string>\"\"\"(?s:.*?)(?:\"\"\"|\\z)|\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\r\\n]++|\\\\.)*+')"
                    + "|(?<number>\\d[\\w.]*)|(?<annotation>@[\\w.]+)|(?<word>\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*)");
    private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(?:\\r\\n|\\r|\\n|(?<=[^\\r\\n])\\z)");

    private Highlighter() {}

    /** The spans of each line; the characters at the given offsets are also styled as values or as edits. */
    static List<List<Line.Span>> lines(String source, BitSet values, BitSet edits) {
        String[] styles = new String[source.length()];
        Arrays.fill(styles, "");
        Matcher token = TOKEN.matcher(source);
        while (token.find()) {
            Arrays.fill(styles, token.start(), token.end(), styleOf(token));
        }
        values.stream().forEach(index -> styles[index] = (styles[index] + " value").strip());
        edits.stream()
                .filter(index -> !values.get(index))
                .forEach(index -> styles[index] = (styles[index] + " edited").strip());
        return LINE.matcher(source)
                .results()
                .filter(line -> !line.group().isEmpty())
                .map(line -> spans(source, styles, line.start(1), line.end(1)))
                .toList();
    }

    private static String styleOf(Matcher token) {
        String style = STYLES.stream()
                .filter(group -> token.start(group) >= 0)
                .findFirst()
                .orElseThrow();
        if (!style.equals("word")) {
            return style;
        }
        return SourceVersion.isKeyword(token.group()) ? "keyword" : "";
    }

    private static List<Line.Span> spans(String source, String[] styles, int from, int to) {
        List<Line.Span> spans = new ArrayList<>();
        int start = from;
        for (int end = from + 1; end <= to; end++) {
            if (end == to || !styles[end].equals(styles[start])) {
                spans.add(new Line.Span(source.substring(start, end), styles[start]));
                start = end;
            }
        }
        return spans;
    }
}
