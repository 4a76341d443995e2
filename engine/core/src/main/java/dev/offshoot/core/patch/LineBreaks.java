package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Statement;
import dev.offshoot.core.driver.Style;
import dev.offshoot.core.driver.Text;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a statement's lines break before any is too long: where the seed's did, and within bodies. */
final class LineBreaks {
    private static final int ROOM_FOR_AN_ASSERTION = 30;
    private static final Pattern BODY = Pattern.compile("(\\)|->) ?\\{.*;.*}");
    private static final Pattern GOES_ON = Pattern.compile("[),;.].*| (else|catch|finally)\\b.*|");

    private LineBreaks() {}

    /** Further lines become relative to the first. */
    static String of(Statement statement, String code, boolean asserted, Style style) {
        Statement.Origin origin = statement.origin();
        String line = Text.oneLine(code);
        boolean seedsShape = statement.value().walk().allMatch(expr -> expr instanceof Hole || Exprs.fromSeed(expr));
        boolean keepsBreaks = seedsShape && (!asserted || line.length() > style.width() - ROOM_FOR_AN_ASSERTION);
        if (code.contains("\"\"\"") || (keepsBreaks && origin != null)) {
            return origin == null ? code : code.replace("\n" + origin.indent(), "\n");
        }
        return withBodiesOpened(line, style.indent());
    }

    /** Whether a statement's lines are to stay as they are, however long. */
    static boolean isFixed(Statement statement, String code, boolean asserted) {
        Statement.Origin origin = statement.origin();
        return code.contains("\"\"\"") || (!asserted && origin != null && origin.spelledOut() && !statement.isEdited());
    }

    /** Whether the seed has a blank line between a statement and the last of its own before it. */
    static boolean startsParagraph(Driver driver, int index) {
        Statement.Origin origin = driver.statements().get(index).origin();
        return origin != null
                && origin.spelledOut()
                && driver.statements().subList(0, index).stream()
                        .flatMap(statement -> Stream.ofNullable(statement.origin()))
                        .filter(Statement.Origin::spelledOut)
                        .reduce((earlier, later) -> later)
                        .filter(before -> before.paragraph() < origin.paragraph())
                        .isPresent();
    }

    /** Gives each member of an anonymous class, and each statement of a block, a line of its own. */
    static String withBodiesOpened(String line, String indent) {
        String code = LineWrapper.masked(line);
        if (!BODY.matcher(code).find()) {
            return line;
        }
        var out = new StringBuilder();
        // For each open bracket, whether it is a block's.
        Deque<Boolean> open = new ArrayDeque<>();
        boolean lineEnds = false;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            if (c == ' ' && (lineEnds || code.startsWith(" }", i)) && Boolean.TRUE.equals(open.peek())) {
                continue;
            }
            boolean closesBlock = (c == '}' || c == ')') && Boolean.TRUE.equals(open.poll());
            if (lineEnds || closesBlock) {
                boolean nextMember = code.startsWith("@Override", i) && out.charAt(out.length() - 1) == '}';
                out.append(nextMember ? "\n\n" : "\n").append(indent.repeat(Collections.frequency(open, true)));
            }
            out.append(line.charAt(i));
            if (c == '{' || c == '(') {
                open.push(c == '{' && !code.startsWith("{}", i) && opensBlock(code, i, open));
            }
            lineEnds = Boolean.TRUE.equals(open.peek())
                    && (c == '{'
                            || c == ';'
                            || code.startsWith("@Override", i + 1 - "@Override".length())
                            || (c == '}'
                                    && !GOES_ON.matcher(code.substring(i + 1)).matches()));
        }
        return out.toString();
    }

    /** Any other brace opens an array's items. */
    private static boolean opensBlock(String code, int at, Deque<Boolean> open) {
        String before = code.substring(0, at).stripTrailing();
        return !before.matches(".*[\\]=,(]") && (!before.endsWith("{") || Boolean.TRUE.equals(open.peek()));
    }
}
