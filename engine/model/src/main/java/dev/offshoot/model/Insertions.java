package dev.offshoot.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lines added to one file. Its bytes are held one to a char, so that none of them is ever decoded or changed. */
final class Insertions {

    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
    private static final Pattern JAVA_LINE = Pattern.compile("[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+");
    private static final Pattern GIT_LINE = Pattern.compile("[^\n]*\n|[^\n]+");

    private final String path;
    private final Charset charset;
    private final boolean created;
    private final String original;
    private final List<Integer> lineEnds = new ArrayList<>();
    private final NavigableMap<Integer, String> textByOffset = new TreeMap<>();
    private final NavigableMap<Integer, Integer> cutByOffset = new TreeMap<>();
    private final NavigableMap<Integer, Integer> countByLine = new TreeMap<>();

    Insertions(TestFile file, byte @Nullable [] bytes) {
        path = file.path();
        charset = charsetOf(file);
        String skeleton = file.skeleton();
        created = skeleton != null;
        if (skeleton != null) {
            original = encoded(skeleton);
        } else if (bytes != null) {
            original = new String(bytes, ISO_8859_1);
        } else {
            throw new FormatException(path + " is missing. Check out the commit that the report was made for.");
        }
        lineEnds.add(original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0);
        JAVA_LINE.matcher(original).results().forEach(line -> lineEnds.add(line.end()));
    }

    boolean created() {
        return created;
    }

    /** Adds lines below those already added at that place, and gives the number that the first now has. */
    int add(int afterLine, List<String> lines) {
        if (afterLine < 0 || afterLine >= lineEnds.size()) {
            throw new FormatException(
                    path + " has no line " + afterLine + ". Check out the commit that the report was made for.");
        }
        int offset = lineEnds.get(afterLine);
        boolean unterminated = afterLine > 0 && "\r\n".indexOf(original.charAt(offset - 1)) < 0;
        String ending = lineEndingNear(offset);
        if (!lines.isEmpty()) {
            String text = encoded(String.join(ending, lines));
            textByOffset.merge(offset, unterminated ? ending + text : text + ending, String::concat);
        }
        int above = countByLine.headMap(afterLine, true).values().stream()
                .mapToInt(Integer::intValue)
                .sum();
        countByLine.merge(afterLine, lines.size(), Integer::sum);
        return afterLine + above + 1;
    }

    /** Throws unless these are the lines that follow that one. */
    void requireLines(int afterLine, List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            int at = afterLine + i;
            if (at < 0
                    || at >= lineEnds.size() - 1
                    || !original.substring(lineEnds.get(at), lineEnds.get(at + 1))
                            .replaceFirst("[\r\n]+\\z", "")
                            .equals(encoded(lines.get(i)))) {
                throw new FormatException(path + " has other text on line " + (at + 1)
                        + ". Check out the commit that the report was made for.");
            }
        }
    }

    /** Puts new text in place of the old that follows {@code before}, which opens the line and is not empty. */
    void replace(int line, String before, String old, String text) {
        int offset = lineEnds.get(line - 1) + encoded(before).length();
        int length = encoded(old).length();
        Map.Entry<Integer, Integer> last = cutByOffset.lowerEntry(offset + length);
        if ((last != null && last.getKey() + last.getValue() > offset)
                || textByOffset.putIfAbsent(offset, encoded(text)) != null) {
            throw new FormatException("Two tests change the same place on line " + line + " of " + path + ".");
        }
        cutByOffset.put(offset, length);
    }

    byte[] patched() {
        return spliced(0, original.length(), textByOffset).getBytes(ISO_8859_1);
    }

    /** Every line of both versions, with its ending, behind a space, a plus or a minus. */
    List<String> diffLines() {
        List<String> out = new ArrayList<>();
        if (created) {
            mark(out, '+', spliced(0, original.length(), textByOffset));
            return out;
        }
        mark(out, '+', textByOffset.getOrDefault(0, ""));
        for (MatchResult line : GIT_LINE.matcher(original).results().toList()) {
            // Text after a byte order mark, or after a last line with no ending, changes that line as git sees it.
            boolean terminated = line.group().endsWith("\n");
            Map<Integer, String> inside = textByOffset.subMap(line.start(), false, line.end(), !terminated);
            mark(out, inside.isEmpty() ? ' ' : '-', line.group());
            if (!inside.isEmpty()) {
                mark(out, '+', spliced(line.start(), line.end(), inside));
            }
            if (terminated) {
                mark(out, '+', textByOffset.getOrDefault(line.end(), ""));
            }
        }
        return out;
    }

    private static void mark(List<String> out, char sign, String text) {
        GIT_LINE.matcher(text).results().forEach(line -> out.add(sign + line.group()));
    }

    private String spliced(int from, int to, Map<Integer, String> insertions) {
        StringBuilder out = new StringBuilder();
        int done = from;
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            out.append(original, done, insertion.getKey()).append(insertion.getValue());
            done = insertion.getKey() + cutByOffset.getOrDefault(insertion.getKey(), 0);
        }
        return out.append(original, done, to).toString();
    }

    private String lineEndingNear(int offset) {
        int before = original.lastIndexOf('\n', offset - 1);
        int newline = before >= 0 ? before : original.indexOf('\n');
        return newline > 0 && original.charAt(newline - 1) == '\r' ? "\r\n" : "\n";
    }

    private String encoded(String text) {
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder out = new StringBuilder();
        text.codePoints().mapToObj(Character::toString).forEach(character -> {
            if (encoder.canEncode(character)) {
                out.append(character);
            } else {
                character.chars().forEach(unit -> out.append(Literals.unicodeEscape((char) unit)));
            }
        });
        return new String(out.toString().getBytes(charset), ISO_8859_1);
    }

    private static Charset charsetOf(TestFile file) {
        Charset charset;
        try {
            charset = Charset.forName(file.charset());
        } catch (IllegalArgumentException e) {
            throw new FormatException(file.path() + " has an unknown encoding: " + file.charset() + ".", e);
        }
        if (!charset.canEncode() || !new String("a\n".getBytes(charset), ISO_8859_1).equals("a\n")) {
            throw new FormatException(file.path() + " is in " + charset + ", which git cannot patch. Use UTF-8.");
        }
        return charset;
    }
}
