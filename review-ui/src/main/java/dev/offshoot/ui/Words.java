package dev.offshoot.ui;

import java.time.Duration;
import java.util.Locale;

/** Small phrases that pages and messages share. */
public final class Words {

    private Words() {}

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
