package dev.offshoot.benchmark.score;

/**
 * What some tests add to the old ones, or what those leave open.
 *
 * @param mutants 0 where they were not scored
 */
public record Score(int branches, int lines, int mutants) {}
