package dev.offshoot.core.tool;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a line as a shell would, and expands nothing. */
public final class ShellWords {
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"'])++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private ShellWords() {}

    public static List<String> in(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
