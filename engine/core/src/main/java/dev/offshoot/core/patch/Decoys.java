package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Wrong values that look right at a glance, and that a careful reader can refute. */
final class Decoys {
    private static final int MOST = 4;
    private static final Pattern OPAQUE = Pattern.compile("(?s).*((?=\\S*\\d)[\\w+/=$.]{14,}|[^\\s -~]).*|.{100,}");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

    private Decoys() {}

    /**
     * Best first. None for a value that nobody works out in their head, such as a hash.
     *
     * @param inputs the test's inputs, which faulty code often returns as they are
     */
    static List<String> of(Object value, List<Object> inputs) {
        Stream<Object> sameKind = inputs.stream().filter(input -> input.getClass() == value.getClass());
        Stream<?> wrong;
        if (value instanceof String text) {
            wrong = OPAQUE.matcher(text).matches() ? Stream.of() : Stream.concat(near(text), sameKind);
        } else if (value instanceof Character character) {
            wrong = Stream.concat(sameKind, Stream.of((char) (character + 1), character == 'a' ? ' ' : 'a'));
        } else {
            TypeKind kind = TypeKind.valueOf(Scalars.typeOf(value).name());
            wrong = near(((Number) value).doubleValue()).map(number -> Hole.convert(number, kind));
        }
        return wrong.filter(decoy -> !decoy.equals(value))
                .map(Object::toString)
                .distinct()
                .limit(MOST)
                .toList();
    }

    /** As round as the true value, so that neither stands out. */
    private static Stream<Double> near(double value) {
        if (!Double.isFinite(value)) {
            return Stream.of(0.0, 1.0);
        }
        var digits = java.math.BigDecimal.valueOf(value).stripTrailingZeros();
        if (digits.precision() > 6) {
            return Stream.of();
        }
        var step = digits.ulp().multiply(java.math.BigDecimal.valueOf(value % 10 == 5 && value > 20 ? 5 : 1));
        return Stream.of(digits.add(step), digits.subtract(step), digits.add(digits), java.math.BigDecimal.ZERO)
                .map(java.math.BigDecimal::doubleValue);
    }

    private static Stream<String> near(String text) {
        List<String> options = new ArrayList<>();
        Matcher number = NUMBER.matcher(text);
        if (number.find()) {
            options.add(text.substring(0, number.start())
                    + (Integer.parseInt(number.group()) + 1)
                    + text.substring(number.end()));
        }
        int lastWord = text.strip().lastIndexOf(' ');
        if (lastWord > 0) {
            options.add(text.strip().substring(0, lastWord));
        }
        String upper = text.toUpperCase(Locale.ROOT);
        options.add(upper.equals(text) ? text.toLowerCase(Locale.ROOT) : lastWord > 0 ? text : upper);
        options.add(text.isEmpty() ? "null" : "");
        return options.stream();
    }
}
