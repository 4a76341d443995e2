package dev.offshoot.benchmark.peers;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Coverage over time, as SVG: a panel for each subject, and in it a line for each run. */
public final class Chart {
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#000000", "#999999");
    private static final int COLUMNS = 3;
    private static final int MARGIN = 50;
    private static final int WIDTH = 220;
    private static final int HEIGHT = 140;

    private Chart() {}

    public static String of(List<Result> all) {
        List<Result> results = all.stream()
                .filter(run -> !run.curve().isEmpty() && !run.contender().equals(Peers.IN_A_FIFTH))
                .toList();
        List<String> contenders =
                results.stream().map(Result::contender).distinct().toList();
        var svg = new StringBuilder();
        int panel = 0;
        for (List<Result> runs : Table.by(Result::subject, results).values()) {
            svg.append(at(panel++, panelOf(runs, contenders)));
        }
        svg.append(at(
                panel,
                IntStream.range(0, contenders.size())
                        .mapToObj(i -> text(0, 20 + 18 * i, "fill=\"" + colourOf(i) + "\"", contenders.get(i)))
                        .collect(Collectors.joining())));
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + (COLUMNS * (WIDTH + MARGIN) + MARGIN / 2)
                + " "
                + (panel / COLUMNS + 1) * (HEIGHT + MARGIN + 10)
                + "\" font-family=\"sans-serif\" font-size=\"12\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
                + svg + "</svg>\n";
    }

    private static String panelOf(List<Result> runs, List<String> contenders) {
        double end =
                runs.stream().mapToDouble(run -> run.usage().seconds()).max().orElseThrow();
        var svg = new StringBuilder(
                text(0, -8, "font-weight=\"bold\"", runs.get(0).subject()));
        for (int half = 0; half <= 2; half++) {
            int y = HEIGHT - HEIGHT * half / 2;
            svg.append("<path d=\"M0 " + y + "h" + WIDTH + "\" stroke=\"#ddd\"/>\n")
                    .append(text(-6, y + 4, "text-anchor=\"end\"", 50 * half + "%"))
                    .append(text(
                            WIDTH * half / 2,
                            HEIGHT + 16,
                            "text-anchor=\"middle\"",
                            Math.round(end * half / 2) + " s"));
        }
        for (Result run : runs) {
            svg.append("<path fill=\"none\" stroke-width=\"2\" stroke=\""
                    + colourOf(contenders.indexOf(run.contender())) + "\" d=\"M0 " + HEIGHT);
            run.curve()
                    .forEach(point -> svg.append("H" + Math.round(WIDTH * point.seconds() / end) + "V"
                            + Math.round(HEIGHT * (1 - point.share()))));
            svg.append("H" + Math.round(WIDTH * run.usage().seconds() / end) + "\"/>\n");
        }
        return svg.toString();
    }

    private static String at(int panel, String content) {
        return "<g transform=\"translate(" + (MARGIN + panel % COLUMNS * (WIDTH + MARGIN)) + " "
                + (MARGIN / 2 + panel / COLUMNS * (HEIGHT + MARGIN + 10)) + ")\">\n" + content + "</g>\n";
    }

    private static String colourOf(int series) {
        return COLOURS.get(series % COLOURS.size());
    }

    private static String text(int x, int y, String attribute, String words) {
        return "<text x=\"" + x + "\" y=\"" + y + "\" " + attribute + ">" + words + "</text>\n";
    }
}
