package dev.offshoot.benchmark.score;

/**
 * What some tests add to the old ones, or what those leave open.
 *
 * @param mutants 0 where none is open or they were left out, and {@link #UNKNOWN} where PIT failed or ran out of time
 */
public record Score(int branches, int lines, int mutants) {
    public static final int UNKNOWN = -1;
}
