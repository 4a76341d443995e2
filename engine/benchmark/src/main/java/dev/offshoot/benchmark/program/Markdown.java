package dev.offshoot.benchmark.program;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table. */
public final class Markdown {
    private final StringBuilder text = new StringBuilder();

    public Markdown(Object... headings) {
        row(headings);
        text.append("|---".repeat(headings.length)).append("|\n");
    }

    public void row(Object... cells) {
        text.append(Stream.of(cells)
                .map(cell -> cell instanceof Double number ? rounded(number) : cell.toString())
                .collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    public static String rounded(double number) {
        return String.format(Locale.ROOT, "%,.1f", number).replaceFirst("\\.0$", "");
    }

    public static String ratio(double one, double other) {
        return String.format(Locale.ROOT, "%.2f", one / other);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
