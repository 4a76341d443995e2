package dev.offshoot.core.naming;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of a name in camel case. */
public final class Words {
    private static final Pattern BETWEEN = Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})");
    private static final Pattern WORD = Pattern.compile("\\p{Alnum}+");

    private Words() {}

    public static List<String> in(String name) {
        return BETWEEN.splitAsStream(name).toList();
    }

    /** {@code MAX_ITEMS} and {@code max items} as {@code MaxItems}. */
    static String camel(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> capital(word.group().toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining());
    }

    public static String capital(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    static String lowerFirst(String word) {
        return word.isEmpty() ? word : Character.toLowerCase(word.charAt(0)) + word.substring(1);
    }
}
