package dev.offshoot.ui;

import dev.offshoot.model.ValueType;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Small phrases that pages and messages share. */
public final class Words {

    private static final int MOST_CLAUSES = 3;
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern(
                    "d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private Words() {}

    public static String moment(Instant instant) {
        return MOMENT.format(instant);
    }

    /** What an expression does with a value of a type. */
    public static String verb(ValueType type) {
        return type == ValueType.EXCEPTION ? "throws" : "is";
    }

    /** The engine's sentences about a test's edits, as one. */
    public static String sentence(List<String> edits) {
        List<String> clauses = new ArrayList<>();
        for (String edit : edits.stream()
                .filter(Predicate.not(String::isEmpty))
                .limit(MOST_CLAUSES)
                .toList()) {
            String clause = edit.replaceFirst("\\.$", "");
            clauses.add(
                    clauses.isEmpty() || clause.isEmpty()
                            ? clause
                            : Character.toLowerCase(clause.charAt(0)) + clause.substring(1));
        }
        if (edits.size() > MOST_CLAUSES) {
            clauses.add("makes " + count(edits.size() - MOST_CLAUSES, "more edit"));
        }
        if (clauses.isEmpty()) {
            return "";
        }
        String last = clauses.remove(clauses.size() - 1);
        return (clauses.isEmpty() ? "" : String.join(", ", clauses) + ", and ") + last + ".";
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String commit(String id) {
        return id.substring(0, Math.min(id.length(), 7));
    }

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String ago(Duration age) {
        if (age.toMinutes() < 1) {
            return "just now";
        }
        if (age.toHours() < 1) {
            return count(age.toMinutes(), "minute") + " ago";
        }
        return (age.toDays() < 1 ? count(age.toHours(), "hour") : count(age.toDays(), "day")) + " ago";
    }

    public static String style(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
