package dev.offshoot.ui;

import dev.offshoot.model.Moment;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * Goals reached over time. Every place is in percent of the plot, from its top left, so that it fits any width.
 *
 * @param steps an SVG path
 */
public record Plot(String steps, List<Tick> times, List<Tick> counts, String caption) {
    private static final int MOST_TICKS = 5;

    public record Tick(String at, String label) {}

    static Plot of(List<Moment> timeline, int goals, int covered) {
        Moment last = timeline.get(timeline.size() - 1);
        double seconds = Math.max(1, last.millis() / 1000.0);
        // Choosing assertions can reach a few more.
        int reached = Math.max(last.reached(), covered);
        int top = Math.max(goals, reached);
        var steps = new StringBuilder("M0 100");
        timeline.forEach(moment -> steps.append(" H")
                .append(percent(moment.millis() / 1000.0 / seconds))
                .append(" V")
                .append(percent(1 - (double) moment.reached() / top)));
        if (reached > last.reached()) {
            steps.append(" V").append(percent(1 - (double) reached / top));
        }
        return new Plot(
                steps.toString(),
                ticks(seconds)
                        .mapToObj(at -> new Tick(percent(at / seconds) + "%", at + " s"))
                        .toList(),
                LongStream.concat(ticks(top).filter(at -> at < 0.92 * top), LongStream.of(top))
                        .mapToObj(at -> new Tick(percent(1 - (double) at / top) + "%", String.valueOf(at)))
                        .toList(),
                "The search reached " + reached + " of " + Words.count(goals, "goal") + " in "
                        + Math.round(seconds) + " s, counted from the end of the build. The tests that were kept cover "
                        + covered + ".");
    }

    /** Round numbers from zero. */
    private static LongStream ticks(double end) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, end / MOST_TICKS))));
        long step = (long) DoubleStream.of(1, 2, 5, 10)
                .map(factor -> factor * power)
                .filter(size -> end / size <= MOST_TICKS)
                .findFirst()
                .orElse(end);
        return LongStream.rangeClosed(0, (long) (end / step)).map(count -> count * step);
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f", 100 * share);
    }
}
