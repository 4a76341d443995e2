package dev.offshoot.cli;

import dev.offshoot.core.compare.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A comparison in words. */
final class Differences {
    /** Newer JDKs format numbers and times with spaces that look like any other. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\p{Cf}&&[^ ]]");

    private Differences() {}

    static List<String> of(Comparison comparison) {
        List<String> lines = new ArrayList<>();
        String test = "";
        for (Comparison.Difference difference : comparison.differences()) {
            if (!difference.test().equals(test)) {
                test = difference.test();
                lines.add(test);
            }
            lines.add("  " + difference.place());
            lines.add("    base: " + visible(difference.before()));
            lines.add("    head: " + visible(difference.after()));
        }
        int count = comparison.differences().size();
        lines.add((count == 0 ? "None" : count) + " of " + comparison.values() + " values "
                + (count < 2 ? "differs." : "differ."));
        if (!comparison.broken().isEmpty()) {
            lines.add("These end early on both sides, so their later values were not compared:");
            comparison.broken().forEach(name -> lines.add("  " + name));
        }
        if (!comparison.passedOver().isEmpty()) {
            lines.add("These need a container, so they were passed over:");
            comparison.passedOver().forEach(name -> lines.add("  " + name));
        }
        if (comparison.unsteady() > 0) {
            lines.add("Left out, as they change from run to run: " + comparison.unsteady() + ".");
        }
        return lines;
    }

    static String visible(String value) {
        return UNSEEN.matcher(value)
                .replaceAll(match ->
                        String.format(Locale.ROOT, "\\\\u%04x", match.group().codePointAt(0)));
    }
}
