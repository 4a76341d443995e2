package dev.offshoot.cli;

import dev.offshoot.core.compare.Comparison;
import java.util.ArrayList;
import java.util.List;

/** A comparison in words. */
final class Differences {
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
            lines.add("    base: " + difference.before());
            lines.add("    head: " + difference.after());
        }
        int count = comparison.differences().size();
        lines.add((count == 0 ? "None" : count) + " of " + comparison.values() + " values "
                + (count < 2 ? "differs." : "differ."));
        if (!comparison.broken().isEmpty()) {
            lines.add("These end early on both sides, so their later values were not compared:");
            comparison.broken().forEach(name -> lines.add("  " + name));
        }
        if (comparison.unsteady() > 0) {
            lines.add("Left out, as they change from run to run: " + comparison.unsteady() + ".");
        }
        return lines;
    }
}
