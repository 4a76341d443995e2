package dev.offshoot.ui;

import java.util.List;
import java.util.stream.IntStream;

/** One quantity, period by period. Places are in percent of the chart, from its top left. */
public record Bars(String title, long total, long highest, List<Bar> bars) {
    private static final double FILLED = 0.8;

    public record Bar(String period, long value, String x, String y, String width, String height) {}

    public static Bars of(String title, List<String> periods, List<Long> values) {
        long highest = values.stream().mapToLong(Long::longValue).max().orElse(0);
        List<Bar> bars = IntStream.range(0, values.size())
                .mapToObj(i -> {
                    double height = (double) values.get(i) / Math.max(1, highest);
                    return new Bar(
                            periods.get(i),
                            values.get(i),
                            Plot.percent((i + (1 - FILLED) / 2) / values.size()) + "%",
                            Plot.percent(1 - height) + "%",
                            Plot.percent(FILLED / values.size()) + "%",
                            Plot.percent(height) + "%");
                })
                .toList();
        return new Bars(title, values.stream().mapToLong(Long::longValue).sum(), highest, bars);
    }
}
