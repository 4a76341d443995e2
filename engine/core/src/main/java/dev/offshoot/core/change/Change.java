package dev.offshoot.core.change;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The lines of the head commit whose code is new or different.
 *
 * @param lines by the path of a Java source, relative to the repository; no set is empty
 */
public record Change(Map<String, Set<Integer>> lines) {
    /** The part in some files. */
    public Change in(Predicate<String> paths) {
        Map<String, Set<Integer>> kept = new TreeMap<>(lines);
        kept.keySet().removeIf(paths.negate());
        return new Change(kept);
    }
}
