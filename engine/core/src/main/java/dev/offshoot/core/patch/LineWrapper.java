package dev.offshoot.core.patch;

import java.util.ArrayList;
import java.util.List;

/** Breaks a long line after a comma or before a chained call, as far out of the brackets as it can. */
final class LineWrapper {
    private LineWrapper() {}

    static List<String> wrap(String line, int width, String continuation) {
        String indent = line.substring(0, line.length() - line.stripLeading().length()) + continuation;
        List<String> lines = new ArrayList<>();
        String rest = line;
        while (widthOf(rest) > width) {
            int at = bestBreak(rest, width, indent.length() + 8);
            if (at < 0) {
                break;
            }
            lines.add(rest.substring(0, at).stripTrailing());
            rest = indent + rest.substring(at).stripLeading();
        }
        lines.add(rest);
        return lines;
    }

    /** A break that leaves a rest which fits wins; failing that, one far to the right. With none in reach, the first. */
    private static int bestBreak(String line, int width, int earliest) {
        int best = -1;
        double bestScore = Double.NEGATIVE_INFINITY;
        int depth = 0;
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (quote != 0) {
                i += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(' || c == '{' || c == ')' || c == '}') {
                depth += c == '(' || c == '{' ? 1 : -1;
            } else if (i >= earliest && mayBreakBefore(line, i)) {
                if (widthOf(line.substring(0, i)) > width) {
                    return best < 0 ? i : best;
                }
                boolean restFits = earliest + line.length() - i <= width;
                double score = (restFits ? 10 : 0) - depth + (c == ' ' ? 0.5 : 0) + (restFits ? 0.4 : 3.0) * i / width;
                if (score > bestScore) {
                    best = i;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    private static boolean mayBreakBefore(String line, int at) {
        return line.startsWith(", ", at - 1) || line.startsWith(").", at - 1) || line.startsWith(" = ", at - 2);
    }

    private static int widthOf(String line) {
        return Expectations.unmarked(line).replace("\t", "    ").length();
    }
}
