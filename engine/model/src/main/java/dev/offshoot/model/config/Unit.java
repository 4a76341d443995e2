package dev.offshoot.model.config;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a {@link Limit} counts, and how people write that. */
public enum Unit {
    SECONDS("a time such as 90s, 2 min or 1m30s"),
    MINUTES("whole minutes, or a time such as 2h or 1h30m"),
    COUNT("a whole number"),
    MEGABYTES("a size such as 512 MB or 2 GB"),
    PERCENT("a whole percentage with its sign, such as 30%");

    private static final Pattern SIZE = Pattern.compile("(\\d+(?:\\.\\d+)?) *(?:([mg])i?b?)?");
    private static final Pattern SHARE = Pattern.compile("(\\d*\\.?\\d+) *(%|percent)?");

    private final String example;

    Unit(String example) {
        this.example = example;
    }

    /** An amount in a form that {@link Limit#parse} reads back. */
    public String format(long amount) {
        return switch (this) {
            case SECONDS -> Durations.format(Duration.ofSeconds(amount));
            case MINUTES -> amount + " min";
            case COUNT -> String.valueOf(amount);
            case MEGABYTES -> amount % 1024 == 0 ? amount / 1024 + " GB" : amount + " MB";
            case PERCENT -> amount + "%";
        };
    }

    String example() {
        return example;
    }

    /** Empty for what is no amount of this unit, or could mean two. */
    Optional<BigDecimal> parse(String typed) {
        String text =
                typed.replaceAll("\\h+", " ").strip().toLowerCase(Locale.ROOT).replaceFirst("^\\+", "");
        // A thousand in one country is one in the next.
        if (text.matches("[1-9]\\d{0,2}\\.\\d{3}(\\D.*)?")) {
            return Optional.empty();
        }
        text = text.replaceAll("(?<=[1-9]\\d{0,8})[,_' ](?=\\d{3}(?!\\d))", "");
        return switch (this) {
            case SECONDS -> time(text, ChronoUnit.SECONDS);
            case MINUTES -> time(text, ChronoUnit.MINUTES);
            case COUNT ->
                Optional.of(text)
                        .filter(digits -> digits.matches("\\d+(\\.\\d+)?"))
                        .map(BigDecimal::new);
            case MEGABYTES -> size(text);
            case PERCENT -> share(text);
        };
    }

    private static Optional<BigDecimal> time(String text, ChronoUnit unit) {
        return Durations.parse(text, unit)
                .map(span -> BigDecimal.valueOf((span.toSeconds() + span.toNanosPart() / 1e9)
                        / unit.getDuration().toSeconds()));
    }

    private static Optional<BigDecimal> size(String text) {
        Matcher size = SIZE.matcher(text);
        return !size.matches()
                ? Optional.empty()
                : Optional.of(new BigDecimal(size.group(1))
                        .multiply(BigDecimal.valueOf("g".equals(size.group(2)) ? 1024 : 1))
                        .setScale(0, RoundingMode.HALF_UP));
    }

    /** With no sign, 0.3 and 30 are both 30%, and 1 could be either. */
    private static Optional<BigDecimal> share(String text) {
        Matcher share = SHARE.matcher(text);
        if (!share.matches()) {
            return Optional.empty();
        }
        var number = new BigDecimal(share.group(1));
        int againstOne = share.group(2) == null ? number.compareTo(BigDecimal.ONE) : 1;
        return againstOne == 0 ? Optional.empty() : Optional.of(againstOne < 0 ? number.movePointRight(2) : number);
    }
}
