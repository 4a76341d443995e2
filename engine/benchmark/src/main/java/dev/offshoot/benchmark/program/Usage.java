package dev.offshoot.benchmark.program;

import java.time.Duration;
import java.util.List;

/**
 * What a program took.
 *
 * @param peakBytes the most that it and its children held in memory together
 * @param lines what it printed
 */
public record Usage(Duration wall, long peakBytes, List<Line> lines) {
    public static final Usage NONE = new Usage(Duration.ZERO, 0, List.of());

    /** What it printed, how long after its start, and the most that was held in memory since the line before. */
    public record Line(Duration at, String text, long peakBytes) {}

    /** Of this, and then another. */
    public Usage plus(Usage next) {
        return new Usage(wall.plus(next.wall), Math.max(peakBytes, next.peakBytes), List.of());
    }

    public double seconds() {
        return wall.toMillis() / 1000.0;
    }

    public long megabytes() {
        return peakBytes >> 20;
    }
}
