package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Scalars;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Wrong values that look right at a glance, and that a careful reader can refute. */
final class Decoys {
    private static final int MOST = 4;
    private static final int MOST_DIGITS = 6;
    private static final int MOST_COUNTED = 40;
    private static final Pattern OPAQUE = Pattern.compile("(?s).*((?=\\S*\\d)[\\w+/=$.]{14,}|[^\\s -~]).*|.{100,}");
    private static final Pattern MIXES_BITS =
            Pattern.compile("(?is).*(hash(?!Map|Set|table)|crc|checksum|digest|hmac).*");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

    private Decoys() {}

    /**
     * Whether nobody works a value out in their head, as with a hash or the length of a long text.
     *
     * @param subject the code that it is the value of
     */
    static boolean isOpaque(Object value, String subject) {
        if (value instanceof String text) {
            return OPAQUE.matcher(text).matches();
        }
        if (!(value instanceof Number number) || !Double.isFinite(number.doubleValue())) {
            return false;
        }
        boolean large = Math.abs(number.doubleValue()) > MOST_COUNTED;
        return digitsOf(number).precision() > MOST_DIGITS
                || (large && (MIXES_BITS.matcher(subject).matches() || subject.endsWith(".length()")));
    }

    /**
     * Best first: what mutants give, then near misses. None for an opaque value.
     *
     * @param wrongValues what faulty code would give
     * @param inputs the test's inputs, which faulty code often returns as they are
     */
    static List<String> of(Object value, String subject, List<Object> wrongValues, List<Object> inputs) {
        if (isOpaque(value, subject)) {
            return List.of();
        }
        // Every return has a mutant that gives nothing, and a reviewer would soon learn to suspect that.
        Map<Boolean, List<Object>> blank = wrongValues.stream().collect(Collectors.partitioningBy(Decoys::isBlank));
        return Stream.<Stream<?>>of(
                        blank.getOrDefault(false, List.of()).stream(),
                        near(value),
                        inputs.stream()
                                .filter(input -> !(value instanceof Number)
                                        && shapeOf(input).equals(shapeOf(value))),
                        blank.getOrDefault(true, List.of()).stream())
                .<Object>flatMap(Function.identity())
                .filter(decoy ->
                        decoy.getClass() == value.getClass() && !decoy.equals(value) && !isOpaque(decoy, subject))
                .map(Object::toString)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static boolean isBlank(Object value) {
        return value.equals("") || value.equals('\0') || (value instanceof Number number && number.doubleValue() == 0);
    }

    private static String shapeOf(Object value) {
        return value.toString()
                .replaceAll("\\p{Ll}+", "a")
                .replaceAll("\\p{Lu}+", "A")
                .replaceAll("\\d+", "0");
    }

    private static BigDecimal digitsOf(Number number) {
        return new BigDecimal(number.toString()).stripTrailingZeros();
    }

    private static Stream<?> near(Object value) {
        if (value instanceof Character character) {
            return Stream.of((char) (character + 1), character == 'a' ? ' ' : 'a');
        }
        return value instanceof Number number
                ? near(number)
                        .map(other -> Hole.convert(
                                other, TypeKind.valueOf(Scalars.typeOf(value).name())))
                : near(value.toString());
    }

    /** As round as the true value, so that neither stands out. */
    private static Stream<Double> near(Number number) {
        double value = number.doubleValue();
        if (!Double.isFinite(value)) {
            return Stream.of(0.0, 1.0);
        }
        BigDecimal digits = digitsOf(number);
        BigDecimal step = digits.ulp().multiply(BigDecimal.valueOf(value % 10 == 5 && value > 20 ? 5 : 1));
        return Stream.of(digits.add(step), digits.subtract(step), digits.add(digits), BigDecimal.ZERO)
                .map(BigDecimal::doubleValue);
    }

    private static Stream<String> near(String text) {
        List<String> options = new ArrayList<>();
        NUMBER.matcher(text)
                .results()
                .reduce((first, last) -> last)
                .ifPresent(number -> options.add(text.substring(0, number.start())
                        + String.format(
                                Locale.ROOT, "%0" + number.group().length() + "d", Integer.parseInt(number.group()) + 1)
                        + text.substring(number.end())));
        int lastWord = text.strip().lastIndexOf(' ');
        if (lastWord > 0) {
            options.add(text.strip().substring(0, lastWord));
        }
        String upper = text.toUpperCase(Locale.ROOT);
        options.add(upper.equals(text) ? text.toLowerCase(Locale.ROOT) : lastWord > 0 ? text : upper);
        if (options.stream().allMatch(text::equals)) {
            options.add(text.isEmpty() ? "null" : "");
        }
        return options.stream();
    }
}
