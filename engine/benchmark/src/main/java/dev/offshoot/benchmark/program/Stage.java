package dev.offshoot.benchmark.program;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The parts of a run of the engine, told by its progress lines. */
public enum Stage {
    START("Reading"),
    BUILD("Building"),
    EXISTING_TESTS("Running the existing"),
    SEEDS("Choosing"),
    SEARCH("Searching"),
    POLISH("Cutting"),
    VERIFY("Verifying|Running them"),
    CHECK("Running (the project's|it again)");

    private final Pattern title;

    Stage(String start) {
        title = Pattern.compile(" *\\d+:\\d\\d  (" + start + ").*");
    }

    public double secondsIn(Usage run) {
        Stage current = START;
        Duration since = Duration.ZERO;
        Duration sum = Duration.ZERO;
        for (Usage.Line line : run.lines()) {
            sum = current == this ? sum.plus(line.at().minus(since)) : sum;
            since = line.at();
            current = current.after(line);
        }
        return (current == this ? sum.plus(run.wall().minus(since)) : sum).toMillis() / 1000.0;
    }

    /** Those that the project's own build tool took. */
    public static double secondsOfBuildsIn(Usage run) {
        return Stream.of(values())
                .filter(Stage::isBuild)
                .mapToDouble(stage -> stage.secondsIn(run))
                .sum();
    }

    private boolean isBuild() {
        return this == BUILD || this == CHECK;
    }

    /** The most that the engine and its workers held. A project's own tests may take any amount in its build. */
    public static long megabytesOutsideBuildsIn(Usage run) {
        Stage current = START;
        long peak = 0;
        for (Usage.Line line : run.lines()) {
            peak = current.isBuild() ? peak : Math.max(peak, line.peakBytes());
            current = current.after(line);
        }
        return peak >> 20;
    }

    private Stage after(Usage.Line line) {
        return Stream.of(values())
                .filter(stage -> stage.title.matcher(line.text()).matches())
                .findFirst()
                .orElse(this);
    }

    /** Where the time of some runs went, by their names. */
    public static String table(Map<String, Usage> runs) {
        var table = new Markdown(Stream.concat(
                        Stream.of("Seconds"),
                        Stream.of(values())
                                .map(stage -> stage.name().charAt(0)
                                        + stage.name()
                                                .substring(1)
                                                .toLowerCase(Locale.ROOT)
                                                .replace('_', ' ')))
                .toArray());
        runs.forEach((name, run) ->
                table.row(Stream.concat(Stream.of(name), Stream.of(values()).map(stage -> stage.secondsIn(run)))
                        .toArray()));
        return table.toString();
    }
}
