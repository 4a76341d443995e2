package dev.offshoot.cli;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a span of time as people type it: {@code 90}, {@code 90s}, {@code 1.5 min}, {@code 1m30s}, {@code PT2M}. */
final class Durations implements ITypeConverter<Duration> {
    private static final Duration LONGEST = Duration.ofDays(365);
    private static final Pattern PART = Pattern.compile(
            "\\G\\s*(\\d+(?:\\.\\d+)?)\\s*(?:(ms)|(s(?:ec(?:ond)?s?)?|$)|(m(?:in(?:ute)?s?)?)|(h(?:(?:ou)?rs?)?))");
    private static final long[] MILLIS_OF_UNIT = {1, 1_000, 60_000, 3_600_000};

    @Override
    public Duration convert(String text) {
        Duration span = parse(text.strip().toLowerCase(Locale.ROOT));
        if (span.toSeconds() < 1 || span.compareTo(LONGEST) > 0) {
            throw new TypeConversionException("'" + text + "' is not a time of a second or more, such as 90s or 2m");
        }
        return span;
    }

    /** Zero for what is no time. */
    private static Duration parse(String text) {
        if (text.startsWith("p")) {
            try {
                return Duration.parse(text);
            } catch (DateTimeParseException e) {
                return Duration.ZERO;
            }
        }
        Matcher part = PART.matcher(text);
        double millis = 0;
        int end = 0;
        while (part.find()) {
            for (int unit = 0; unit < MILLIS_OF_UNIT.length; unit++) {
                millis += part.group(unit + 2) == null ? 0 : Double.parseDouble(part.group(1)) * MILLIS_OF_UNIT[unit];
            }
            // "1h30" could mean minutes or seconds.
            boolean bare = "".equals(part.group(3));
            end = bare && end > 0 ? -1 : part.end();
        }
        return end == text.length() ? Duration.ofMillis(Math.round(millis)) : Duration.ZERO;
    }
}
