package dev.offshoot.worker.verify.hook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the assertions of existing tests were given, for a comparison of two runs. */
public final class Asserted {
    /** Between the test, the place, and each value of an entry. No text holds one. */
    public static final String SEPARATOR = "\t";

    public static final String FAILS = "fails";
    public static final String END = "at its end";
    public static final String RETURNS = "returns";

    private static final int LONGEST = 300;
    private static final int MOST_AT_A_PLACE = 100;
    private static final Pattern IDENTITY = Pattern.compile("@[0-9a-f]{5,8}\\b");

    private static final Map<String, String> ENTRIES = new LinkedHashMap<>();
    private static final Map<String, Integer> COUNTS = new HashMap<>();
    private static String test = "";
    private static String last = "";

    private Asserted() {}

    public static synchronized void during(String name) {
        test = name;
    }

    public static void saw(String place, @Nullable Object[] values) {
        StringJoiner texts = new StringJoiner(SEPARATOR);
        for (Object value : values) {
            texts.add(textOf(value));
        }
        note(place, texts.toString());
    }

    /** Past the first hundred at one place, values are only summed. */
    private static synchronized void note(String place, String texts) {
        String key = test + SEPARATOR + place;
        int count = COUNTS.merge(key, 1, Integer::sum);
        if (count <= MOST_AT_A_PLACE) {
            last = key + (count == 1 ? "" : ", call " + count);
            ENTRIES.put(last, texts);
        } else {
            last = key + ", later calls";
            ENTRIES.put(last, "checksum " + (ENTRIES.get(last) + texts).hashCode());
        }
    }

    /** The last assertion failed. */
    public static synchronized void failed() {
        ENTRIES.computeIfPresent(last, (key, texts) -> texts + SEPARATOR + FAILS);
    }

    /** The entries since the last call. */
    public static synchronized List<String> take() {
        List<String> entries = new ArrayList<>();
        ENTRIES.forEach((key, texts) -> entries.add(key + SEPARATOR + texts));
        ENTRIES.clear();
        COUNTS.clear();
        return entries;
    }

    private static String textOf(@Nullable Object value) {
        String text;
        try {
            text = value != null && value.getClass().isSynthetic()
                    ? "a lambda"
                    : withoutBrackets(Arrays.deepToString(new Object[] {value}));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            text = "an object whose toString fails";
        }
        text = (value instanceof String
                        ? '"' + text + '"'
                        : IDENTITY.matcher(text).replaceAll(""))
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "... (checksum " + text.hashCode() + ")";
    }

    private static String withoutBrackets(String list) {
        return list.substring(1, list.length() - 1);
    }
}
