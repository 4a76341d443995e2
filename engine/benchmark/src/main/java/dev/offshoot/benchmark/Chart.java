package dev.offshoot.benchmark;

import dev.offshoot.model.Moment;
import java.util.List;

/** The share of its goals that the search had reached, over time, as SVG. Each line is a mean over the random seeds. */
final class Chart {
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999");
    private static final int LEFT = 50;
    private static final int TOP = 20;
    private static final int WIDTH = 520;
    private static final int HEIGHT = 260;
    private static final int TICKS = 4;

    private Chart() {}

    static String of(List<Result> results) {
        long end = Math.max(
                1,
                results.stream()
                        .flatMap(result -> result.report().timeline().stream())
                        .mapToLong(Moment::millis)
                        .max()
                        .orElse(0));
        List<String> series = results.stream().map(Chart::nameOf).distinct().toList();
        var svg = new StringBuilder(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 760 "
                        + Math.max(320, 2 * TOP + 18 * series.size())
                        + "\" font-family=\"sans-serif\" font-size=\"12\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
        for (int tick = 0; tick <= TICKS; tick++) {
            int y = TOP + HEIGHT - HEIGHT * tick / TICKS;
            svg.append("<path d=\"M" + LEFT + " " + y + "h" + WIDTH + "\" stroke=\"#ddd\"/>\n")
                    .append(text(LEFT - 6, y + 4, "text-anchor=\"end\"", 100 * tick / TICKS + "%"))
                    .append(text(
                            LEFT + WIDTH * tick / TICKS,
                            TOP + HEIGHT + 20,
                            "text-anchor=\"middle\"",
                            Math.round(end * tick / (1000.0 * TICKS)) + " s"));
        }
        for (String name : series) {
            List<Result> runs = results.stream()
                    .filter(result -> nameOf(result).equals(name))
                    .toList();
            svg.append("<path fill=\"none\" stroke-width=\"2\" stroke=\"" + colourOf(series.indexOf(name)) + "\" d=\"M"
                    + LEFT + " " + (TOP + HEIGHT));
            runs.stream()
                    .flatMap(run -> run.report().timeline().stream())
                    .mapToLong(Moment::millis)
                    .distinct()
                    .sorted()
                    .forEach(millis -> svg.append("H" + (LEFT + WIDTH * millis / end) + "V"
                            + (TOP + HEIGHT - Math.round(HEIGHT * shareAt(millis, runs)))));
            svg.append("\"/>\n");
        }
        for (int i = 0; i < series.size(); i++) {
            svg.append(text(LEFT + WIDTH + 20, TOP + 4 + 18 * i, "fill=\"" + colourOf(i) + "\"", series.get(i)));
        }
        return svg.append("</svg>\n").toString();
    }

    private static double shareAt(long millis, List<Result> runs) {
        return runs.stream()
                .map(Result::report)
                .mapToDouble(report -> report.timeline().stream()
                                .filter(moment -> moment.millis() <= millis)
                                .mapToDouble(Moment::reached)
                                .max()
                                .orElse(0)
                        / Math.max(1, report.goals().size()))
                .average()
                .orElse(0);
    }

    private static String nameOf(Result result) {
        return result.subject() + ", " + result.variant();
    }

    private static String colourOf(int series) {
        return COLOURS.get(series % COLOURS.size());
    }

    private static String text(int x, int y, String attribute, String words) {
        return "<text x=\"" + x + "\" y=\"" + y + "\" " + attribute + ">" + words + "</text>\n";
    }
}
