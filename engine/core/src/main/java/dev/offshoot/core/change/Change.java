package dev.offshoot.core.change;

import java.util.Map;
import java.util.Set;

/**
 * The lines of the head commit whose code is new or different.
 *
 * @param lines by the path of a Java source, relative to the repository; no set is empty
 */
public record Change(Map<String, Set<Integer>> lines) {}
