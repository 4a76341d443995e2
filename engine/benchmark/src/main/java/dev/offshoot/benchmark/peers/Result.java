package dev.offshoot.benchmark.peers;

import dev.offshoot.benchmark.program.Usage;
import dev.offshoot.benchmark.score.Score;
import java.util.List;

/**
 * One contender on one subject.
 *
 * @param open what the old tests leave
 * @param usage none for people
 * @param curve in order of time
 */
public record Result(
        String subject, String contender, Score open, Score gained, long testLines, Usage usage, List<Point> curve) {
    /** The share of the open branches and lines that had been reached by then. */
    public record Point(double seconds, double share) {}
}
