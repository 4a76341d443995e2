package dev.offshoot.core.patch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Breaks a long line as far out of its brackets as it can, and then each piece that is still too long. */
final class LineWrapper {
    private static final Pattern LITERAL_OR_COMMENT =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|//.*|/\\*.*?\\*/");
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("(?<=[\\w.])<[\\w?][\\w\\s,.?<>\\[\\]]*>");

    /** At one depth, the first kind wins. */
    private enum Kind {
        COMMA,
        OPERATOR,
        CHAIN,
        /** After {@code =}, an arrow or an opening bracket: worth a line only if all the rest then fits. */
        HANGING
    }

    private record Break(int at, int depth, Kind kind) {}

    private LineWrapper() {}

    static List<String> wrap(String line, int width, String continuation) {
        if (widthOf(line) <= width) {
            return List.of(line);
        }
        String indent = line.substring(0, line.length() - line.stripLeading().length()) + continuation;
        List<Break> breaks = breaksIn(line).stream()
                .filter(found -> found.kind() != Kind.HANGING
                        || widthOf(indent + line.substring(found.at()).strip()) <= width)
                .sorted(Comparator.comparingInt(Break::depth).thenComparing(Break::kind))
                .toList();
        if (breaks.isEmpty()) {
            return List.of(line);
        }
        Break outermost = breaks.get(0);
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (Break found : breaks) {
            if (found.depth() == outermost.depth() && found.kind() == outermost.kind()) {
                pieces.add(line.substring(from, found.at()));
                from = found.at();
            }
        }
        pieces.add(line.substring(from));
        List<String> lines = filled(pieces, indent, width);
        if (outermost.kind() == Kind.CHAIN && lines.size() > 2) {
            lines = filled(pieces, indent, 0);
        }
        return lines.stream()
                .flatMap(part -> wrap(part, width, continuation).stream())
                .toList();
    }

    /** The code with each literal and comment blanked out, so that only its structure is left. */
    static String masked(String code) {
        return blanked(LITERAL_OR_COMMENT, code);
    }

    static int widthOf(String line) {
        return Expectations.unmarked(line).replace("\t", "    ").length();
    }

    private static List<String> filled(List<String> pieces, String indent, int width) {
        List<String> lines = new ArrayList<>(pieces.subList(0, 1));
        for (String piece : pieces.subList(1, pieces.size())) {
            int last = lines.size() - 1;
            if (widthOf(lines.get(last) + piece) <= width) {
                lines.set(last, lines.get(last) + piece);
            } else {
                lines.add(indent + piece.stripLeading());
            }
        }
        return lines;
    }

    private static List<Break> breaksIn(String line) {
        String code = blanked(TYPE_ARGUMENTS, masked(line));
        List<Break> breaks = new ArrayList<>();
        int depth = 0;
        for (int at = line.length() - line.stripLeading().length() + 1; at < code.length(); at++) {
            depth += "({[".indexOf(code.charAt(at - 1)) >= 0 ? 1 : 0;
            depth -= ")}]".indexOf(code.charAt(at - 1)) >= 0 ? 1 : 0;
            Kind kind = kindAt(code, at);
            if (kind != null) {
                breaks.add(new Break(at, depth, kind));
            }
        }
        return breaks;
    }

    private static @Nullable Kind kindAt(String code, int at) {
        if (code.startsWith(", ", at - 1)) {
            return Kind.COMMA;
        }
        if (Stream.of(" + ", " && ", " || ").anyMatch(operator -> code.startsWith(operator, at))) {
            return Kind.OPERATOR;
        }
        if (code.startsWith(").", at - 1)) {
            return Kind.CHAIN;
        }
        boolean opens = code.charAt(at - 1) == '(' && code.charAt(at) != ')';
        boolean follows = code.startsWith(" = ", at - 2) || code.startsWith(" -> ", at - 3);
        return opens || (follows && !code.startsWith(" {", at)) ? Kind.HANGING : null;
    }

    private static String blanked(Pattern pattern, String code) {
        return pattern.matcher(code)
                .replaceAll(found -> "_".repeat(found.group().length()));
    }
}
