package dev.offshoot.service.protocol;

import java.util.Map;
import java.util.Set;

/**
 * A reviewer's answers to a whole round.
 *
 * @param values for each question of a kept test, the value that the reviewer holds to be right
 * @param dropped the ids of the tests to leave out
 */
public record Submission(Map<Question, String> values, Set<String> dropped) {}
