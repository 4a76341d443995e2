package dev.offshoot.model.config;

import dev.offshoot.model.FormatException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** A setting that is a number. */
public enum Limit implements Setting {
    TIME_PER_RUN(
            "Time a run",
            Unit.SECONDS,
            60,
            10,
            3_600,
            "How long a run may look for tests. The project's own builds come on top."),
    MINUTES_PER_DAY(
            "Compute minutes a day",
            Unit.MINUTES,
            240,
            1,
            100_000,
            "All the time that the engine takes, builds too. Days follow UTC."),
    MINUTES_PER_MONTH("Compute minutes a month", Unit.MINUTES, 3_000, 1, 1_000_000, "The same for a calendar month."),
    MAX_CONCURRENT_RUNS("Runs at once", Unit.COUNT, 2, 1, 100, "On all workers together. A branch has one at a time."),
    WORKER_MEMORY(
            "Worker memory", Unit.MEGABYTES, 1_024, 128, 65_536, "The heap of each JVM that tries and verifies tests."),
    MAX_TESTS("Tests in a pull request", Unit.COUNT, 5, 1, 200, "The best are kept."),
    MAX_LINES("Lines in a pull request", Unit.COUNT, 150, 10, 10_000, "Added lines, with imports and blank ones."),
    MAX_VALUES(
            "Values to confirm", Unit.COUNT, 8, 1, 1_000, "In one pull request. Allow a minute or two to review each."),
    MAX_OPEN_PULL_REQUESTS("Open pull requests", Unit.COUNT, 5, 1, 100, "A run that could open one more waits."),
    DECOY_RATE(
            "Decoy rate",
            Unit.PERCENT,
            30,
            0,
            100,
            "The chance that a value is shown wrong. A round of several holds at least one decoy, and at most half.");

    private final String title;
    private final Unit unit;
    private final int byDefault;
    private final int least;
    private final int most;
    private final String help;

    Limit(String title, Unit unit, int byDefault, int least, int most, String help) {
        this.title = title;
        this.unit = unit;
        this.byDefault = byDefault;
        this.least = least;
        this.most = most;
        this.help = help;
    }

    @Override
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String help() {
        return help;
    }

    public Unit unit() {
        return unit;
    }

    public int byDefault() {
        return byDefault;
    }

    public int least() {
        return least;
    }

    public int most() {
        return most;
    }

    /**
     * The amount that someone typed, in {@link #unit()}.
     *
     * @throws FormatException with what to type instead
     */
    public int parse(String typed) {
        BigDecimal amount = Optional.of(typed)
                .filter(text -> text.length() <= Quote.LONGEST)
                .flatMap(unit::parse)
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> new FormatException(
                        key() + (typed.isBlank() ? " has no value" : " cannot be " + Quote.of(typed)) + ": give "
                                + unit.example() + "."));
        if (amount.compareTo(BigDecimal.valueOf(least)) < 0 || amount.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw new FormatException(key() + " cannot be " + Quote.of(typed) + ": give from " + unit.format(least)
                    + " to " + unit.format(most) + ".");
        }
        return amount.intValue();
    }
}
