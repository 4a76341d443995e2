package dev.offshoot.service.review;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Text from a repository, made safe to post: it pings nobody, links nothing and is no markup. */
public final class Inert {
    private static final int LONGEST_NOTE = 600;

    private static final int MAX_NAME = 120;

    private Inert() {}

    /** Why something was refused, as one short line. */
    public static String note(IOException refusal) {
        return cut(String.valueOf(refusal.getMessage()).replaceAll("\\p{C}+", " "), LONGEST_NOTE);
    }

    /** For Markdown. Forges look for no mention, reference or tag inside a code span. */
    static String code(String name) {
        return "`" + cut(name.replace('`', '\'').replaceAll("[\\p{C}\\p{Z}]+", " "), MAX_NAME) + "`";
    }

    /** For Markdown: a sentence that may hold names, with every word that is not plainly one in a code span. */
    static String sentence(String text) {
        return Arrays.stream(text.split(" +"))
                .map(word -> word.matches("[\\p{L}\\p{N}']*[.,:]?") ? word : code(word))
                .collect(Collectors.joining(" "));
    }

    /** For a commit message, which has no way to quote. */
    static String identifier(String name) {
        return cut(name.replaceAll("[^\\p{L}\\p{N}_$]", "_"), MAX_NAME);
    }

    static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
    }
}
