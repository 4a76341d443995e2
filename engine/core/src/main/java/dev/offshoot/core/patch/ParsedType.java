package dev.offshoot.core.patch;

import dev.offshoot.core.source.TypeSystem;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * A class of the JDK whose values a person writes as text, as in {@code new BigDecimal("0.15")}.
 *
 * @param opening the code before the text, with {@code %s} for the class
 */
record ParsedType(Class<?> type, String opening, Function<String, Object> parser) {
    private static final String PARSE = "%s.parse(";
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");
    private static final List<ParsedType> ALL = List.of(
            new ParsedType(BigDecimal.class, "new %s(", BigDecimal::new),
            new ParsedType(BigInteger.class, "new %s(", BigInteger::new),
            new ParsedType(Duration.class, PARSE, Duration::parse),
            new ParsedType(Instant.class, PARSE, Instant::parse),
            new ParsedType(LocalDate.class, PARSE, LocalDate::parse),
            new ParsedType(LocalDateTime.class, PARSE, LocalDateTime::parse),
            new ParsedType(LocalTime.class, PARSE, LocalTime::parse),
            new ParsedType(MonthDay.class, PARSE, MonthDay::parse),
            new ParsedType(OffsetDateTime.class, PARSE, OffsetDateTime::parse),
            new ParsedType(OffsetTime.class, PARSE, OffsetTime::parse),
            new ParsedType(Period.class, PARSE, Period::parse),
            new ParsedType(YearMonth.class, PARSE, YearMonth::parse),
            new ParsedType(ZonedDateTime.class, PARSE, ZonedDateTime::parse));

    static Optional<ParsedType> of(TypeMirror type) {
        return ALL.stream()
                .filter(known -> known.type.getName().equals(TypeSystem.nameOf(type)))
                .findFirst();
    }

    /** Whether some value has exactly this text. */
    boolean reads(String text) {
        try {
            return parser.apply(text).toString().equals(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            return false;
        }
    }

    /** Of some wrong texts and of the true one's neighbours, those that are other values of this class. */
    Stream<String> decoys(String text, List<String> offered) {
        List<String> neighbours = new ArrayList<>();
        for (MatchResult digits : DIGITS.matcher(text).results().toList()) {
            for (int step : List.of(-1, 1)) {
                String format = "%0" + digits.group().length() + "d";
                String other = String.format(Locale.ROOT, format, Math.abs(Integer.parseInt(digits.group()) + step));
                neighbours.add(0, text.substring(0, digits.start()) + other + text.substring(digits.end()));
            }
        }
        // With none on offer, nobody can work the value out.
        return Stream.concat(offered.stream(), offered.isEmpty() ? Stream.of() : neighbours.stream())
                .filter(this::reads)
                .filter(other -> type == BigDecimal.class
                        ? new BigDecimal(other).compareTo(new BigDecimal(text)) != 0
                        : !other.equals(text));
    }
}
