package dev.offshoot.core.symbolic;

import dev.offshoot.core.goal.Goal;
import dev.offshoot.core.goal.Subject;
import dev.offshoot.model.GoalResult;
import dev.offshoot.worker.EnumValue;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A method of a fixture under a comment such as {@code // 1, "a" => 5, "a"}: from the first values, solving must lead to
 * the second, which reach the next line that calls {@code hit()}. In their place may stand {@code 2 changed}, or {@code
 * reads [0, 2]} for the holes that the diagnosis names.
 */
record Case(String method, List<Object> start, String expected, Goal goal) {
    private static final Pattern HEADER = Pattern.compile("\\s*// (.*) => (.*)");
    private static final Pattern METHOD = Pattern.compile("static void (\\w+)\\(\\)");
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|'[^']+'|[^, ]+");

    static List<Case> allIn(Subject subject) {
        List<Case> cases = new ArrayList<>();
        List<String> lines = subject.source();
        for (int index = 0; index < lines.size(); index++) {
            Matcher header = HEADER.matcher(lines.get(index));
            if (header.matches()) {
                String method = METHOD.matcher(lines.get(index + 1))
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1);
                int hit = index;
                while (!lines.get(hit).contains("hit();")) {
                    hit++;
                }
                Goal goal = subject.goalsOn(hit + 1, GoalResult.Kind.LINE).get(0);
                cases.add(new Case(method, values(header.group(1)), header.group(2), goal));
            }
        }
        return cases;
    }

    /** Java's literals, with {@code 1b} for a byte, {@code 1s} for a short and {@code 1/3} for an enum's constant. */
    static List<Object> values(String text) {
        return LITERAL.matcher(text)
                .results()
                .map(match -> value(match.group()))
                .toList();
    }

    private static Object value(String text) {
        String body = text.substring(0, text.length() - 1);
        return switch (text.charAt(text.length() - 1)) {
            case '"' -> body.substring(1).translateEscapes();
            case '\'' -> body.substring(1).translateEscapes().charAt(0);
            case 'e' -> Boolean.valueOf(text);
            case 'L' -> Long.valueOf(body);
            case 'b' -> Byte.valueOf(body);
            case 's' -> Short.valueOf(body);
            case 'f' -> Float.valueOf(body);
            case 'd' -> Double.valueOf(body);
            default -> {
                int slash = text.indexOf('/');
                yield slash < 0
                        ? Integer.valueOf(text)
                        : new EnumValue(
                                Integer.parseInt(text.substring(0, slash)),
                                Integer.parseInt(text.substring(slash + 1)));
            }
        };
    }
}
