package dev.offshoot.cli;

import dev.offshoot.model.config.Durations;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the time that an option gives. */
final class TimeConverter implements ITypeConverter<Duration> {
    private static final Duration LONGEST = Duration.ofDays(365);

    @Override
    public Duration convert(String text) {
        return Durations.parse(text, ChronoUnit.SECONDS)
                .filter(span -> span.toSeconds() >= 1 && span.compareTo(LONGEST) <= 0)
                .orElseThrow(() -> new TypeConversionException(
                        "'" + text + "' is not a time from a second to a year, such as 90s or 2m"));
    }
}
