package dev.offshoot.worker.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Changes a string or a char, mostly to something short and printable. */
final class TextMoves {
    /** No move makes a string longer than this. */
    private static final int MAX_LENGTH = 1100;

    private static final int SWAP_ATTEMPTS = 12;

    private static final String COMMON = "aA0z9Z1 -_.,:;/\\=+\"'#@$%&*()[]{}<>?!|\n\t\r";
    private static final String RARE = "\0\u007f\u00a0\u00e9\u00ff\u0100\u20ac\uffff";
    private static final String[] WHOLE = {"", "", " ", "a", "0", "1", "-1", "1.5", "true", "\ud83d\ude00"};

    private final Hints hints;
    private final Random random;

    TextMoves(Hints hints, Random random) {
        this.hints = hints;
        this.random = random;
    }

    char change(char value) {
        switch (random.nextInt(6)) {
            case 0:
                return (char) (value + (random.nextBoolean() ? 1 : -1));
            case 1:
                return sameKind(value);
            default:
                return someChar();
        }
    }

    String change(String value) {
        int family = random.nextInt(10);
        String changed = family < 4 ? editChar(value) : family < 8 ? useHint(value) : reshape(value);
        return changed.length() <= Math.max(MAX_LENGTH, value.length()) ? changed : value;
    }

    /** After growing, grows as much again; after shrinking, shrinks; after a change of one char, steps on that char. */
    static List<Object> continuing(String before, String after) {
        List<Object> values = new ArrayList<>();
        int at = 0;
        while (at < Math.min(before.length(), after.length()) && before.charAt(at) == after.charAt(at)) {
            at++;
        }
        int growth = after.length() - before.length();
        if (growth > 0 && after.length() + growth <= MAX_LENGTH) {
            values.add(splice(after, at, 0, after.substring(at, at + growth)));
        } else if (growth < 0) {
            values.add(splice(after, at, -growth, ""));
        } else if (growth == 0 && at < after.length()) {
            int step = after.charAt(at) - before.charAt(at);
            for (int stride : new int[] {2 * step, step / 2, -step / 2, 1, -1}) {
                values.add(splice(after, at, 1, String.valueOf((char) (after.charAt(at) + stride))));
            }
        }
        return values;
    }

    private String editChar(String value) {
        int move = value.isEmpty() ? 0 : random.nextInt(7);
        if (move < 2) {
            return splice(value, position(value.length()), 0, String.valueOf(someChar()));
        }
        int at = position(value.length() - 1);
        switch (move) {
            case 2:
                return splice(value, at, 1, "");
            case 3:
                return splice(value, at, 1, String.valueOf(sameKind(value.charAt(at))));
            default:
                return splice(value, at, 1, String.valueOf(change(value.charAt(at))));
        }
    }

    private String useHint(String value) {
        int move = random.nextInt(10);
        if (move < 2) {
            return swapCompared(value);
        }
        String text = move < 4 ? null : hints.any(String.class);
        if (text == null) {
            Number number = hints.any(Number.class);
            if (number == null) {
                return editChar(value);
            }
            long near = number.longValue() + random.nextInt(3) - 1;
            return random.nextInt(4) == 0 ? replaceDigits(value, near) : resized(value, near);
        }
        if (move < 7) {
            return text;
        }
        return splice(value, position(value.length()), move == 7 ? text.length() : 0, text);
    }

    /** Where one side of a comparison is found in the string, puts the other side. */
    private String swapCompared(String value) {
        for (int attempt = 0; attempt < SWAP_ATTEMPTS; attempt++) {
            List<Object> sides = hints.comparison();
            if (sides.isEmpty()) {
                break;
            }
            boolean asChars = random.nextInt(4) > 0;
            String found = asText(sides.get(0), asChars);
            int at = value.indexOf(found, position(value.length()));
            if (at >= 0) {
                return splice(value, at, found.length(), asText(sides.get(1), asChars));
            }
        }
        return editChar(value);
    }

    private String reshape(String value) {
        int from = position(value.length());
        int length = random.nextInt(value.length() - from + 1);
        switch (random.nextInt(10)) {
            case 0:
                return value.substring(0, from);
            case 1:
                return value.substring(from);
            case 2:
                return splice(value, from, length, "");
            case 3:
                return splice(value, from, 0, value.substring(from, from + length));
            case 4:
                return value + value;
            case 5:
                return random.nextBoolean() ? value.toUpperCase(Locale.ROOT) : value.toLowerCase(Locale.ROOT);
            case 6:
                return random.nextBoolean() ? " " + value : value + " ";
            default:
                return WHOLE[random.nextInt(WHOLE.length)];
        }
    }

    /** Puts a number in place of a run of digits, or of the whole string if it has none from that point on. */
    private String replaceDigits(String value, long number) {
        int from = position(value.length());
        while (from < value.length() && !Character.isDigit(value.charAt(from))) {
            from++;
        }
        int to = from;
        while (to < value.length() && Character.isDigit(value.charAt(to))) {
            to++;
        }
        return from == to ? Long.toString(number) : splice(value, from, to - from, Long.toString(number));
    }

    private String resized(String value, long length) {
        if (length < 0 || length > MAX_LENGTH) {
            return replaceDigits(value, length);
        }
        String filler = value.isEmpty() ? "a" : random.nextBoolean() ? value : value.substring(value.length() - 1);
        StringBuilder text = new StringBuilder(value);
        while (text.length() < length) {
            text.append(filler);
        }
        return text.substring(0, (int) length);
    }

    private char someChar() {
        int source = random.nextInt(20);
        if (source < 11) {
            // Bytecode compares chars as ints, so a number may well be one.
            Object hint = hints.any(Object.class);
            String text =
                    hint instanceof String || hint instanceof Character || isCharCode(hint) ? asText(hint, true) : "";
            if (!text.isEmpty()) {
                int nudge = random.nextInt(4) == 0 ? random.nextInt(3) - 1 : 0;
                return (char) (text.charAt(random.nextInt(text.length())) + nudge);
            }
        }
        if (source == 19) {
            return RARE.charAt(random.nextInt(RARE.length()));
        }
        return random.nextBoolean()
                ? COMMON.charAt(random.nextInt(COMMON.length()))
                : (char) (' ' + random.nextInt(95));
    }

    private char sameKind(char value) {
        if (Character.isDigit(value)) {
            return (char) ('0' + random.nextInt(10));
        }
        if (Character.isLetter(value)) {
            return (char) ((Character.isUpperCase(value) ? 'A' : 'a') + random.nextInt(26));
        }
        return someChar();
    }

    /** From 0 to {@code last}, with the two ends favoured, as prefixes and suffixes are. */
    private int position(int last) {
        int where = random.nextInt(5);
        return where == 0 ? 0 : where == 1 ? last : random.nextInt(last + 1);
    }

    private static boolean isCharCode(@Nullable Object hint) {
        return (hint instanceof Integer || hint instanceof Long)
                && ((Number) hint).longValue() >= 0
                && ((Number) hint).longValue() <= Character.MAX_VALUE;
    }

    private static String asText(@Nullable Object hint, boolean codeAsChar) {
        return codeAsChar && hint instanceof Number && isCharCode(hint)
                ? String.valueOf((char) ((Number) hint).intValue())
                : String.valueOf(hint);
    }

    private static String splice(String value, int at, int removed, String inserted) {
        return value.substring(0, at) + inserted + value.substring(Math.min(value.length(), at + removed));
    }
}
