package dev.offshoot.model.config;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spans of time as people type them: {@code 90}, {@code 90s}, {@code 1.5 min}, {@code 1h30m}, {@code PT2M}. */
public final class Durations {
    private static final Pattern PART = Pattern.compile(
            "\\G(?:\\s*,\\s|\\s+and\\s)?\\s*(\\d+(?:\\.\\d+)?)\\s*"
                    + "(?:(ms)|(s(?:ec(?:ond)?s?)?)|(m(?:in(?:ute)?s?)?)|(h(?:(?:ou)?rs?)?)|(d(?:ays?)?))\\.?(?![.\\p{Alpha}])");
    private static final long[] MILLIS_OF_UNIT = {1, 1_000, 60_000, 3_600_000, 86_400_000};
    private static final Duration LONGEST = Duration.ofMillis(Long.MAX_VALUE);

    private Durations() {}

    /**
     * Empty for what is no time, or could mean two, as {@code 1h30} does. A span is never negative, and one that is
     * too long to count in milliseconds is cut to the longest that is not.
     *
     * @param bare the unit of a number that stands alone
     */
    public static Optional<Duration> parse(String typed, ChronoUnit bare) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        if (text.matches("\\d+(\\.\\d+)?")) {
            return Optional.of(Duration.ofMillis(
                    Math.round(Double.parseDouble(text) * bare.getDuration().toMillis())));
        }
        if (text.startsWith("p")) {
            return iso(text);
        }
        Matcher part = PART.matcher(text);
        double millis = 0;
        int end = 0;
        while (part.find()) {
            for (int unit = 0; unit < MILLIS_OF_UNIT.length; unit++) {
                millis += part.group(unit + 2) == null ? 0 : Double.parseDouble(part.group(1)) * MILLIS_OF_UNIT[unit];
            }
            end = part.end();
        }
        return end > 0 && end == text.length() ? Optional.of(Duration.ofMillis(Math.round(millis))) : Optional.empty();
    }

    private static Optional<Duration> iso(String text) {
        try {
            return Optional.of(Duration.parse(text))
                    .filter(span -> !text.contains("-"))
                    .map(span -> span.compareTo(LONGEST) > 0 ? LONGEST : span);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** To the second, such as {@code 1 h 30 min}. */
    public static String format(Duration span) {
        String text = (span.toHours() > 0 ? span.toHours() + " h " : "")
                + (span.toMinutesPart() > 0 ? span.toMinutesPart() + " min " : "")
                + (span.toSecondsPart() > 0 || span.toSeconds() == 0 ? span.toSecondsPart() + " s" : "");
        return text.strip();
    }
}
