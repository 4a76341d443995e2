package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Cost;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.lang.model.type.ArrayType;

/** Which observed values a test may assert, and how much each tells a reader. */
final class Assertable {
    private static final int LONGEST_STRING = 160;
    private static final int MOST_ITEMS = 4;
    private static final Pattern IDENTITY_HASH =
            Pattern.compile("@[0-9a-f]{5,8}\\b|\\$\\$Lambda|_\\d+\\$|MockitoMock|hashCode: ");

    private static final Pattern NAME_OF_AN_ARRAY = Pattern.compile("\\[+([BCDFIJSZ]|L[\\w.$]+;)");
    private static final Pattern PADDING = Pattern.compile("(?s)(.)\\1{19}");
    private static final double UNCOUNTABLE = 5;

    private final List<String> volatileText;

    /** @param volatileText what would differ on another machine or day, such as a path */
    Assertable(List<String> volatileText) {
        this.volatileText = volatileText;
    }

    /** Whether it can be written as an expected value of an expression's type. */
    boolean test(Observed value, Expr expr, Host host) {
        if (value instanceof Observed.Scalar scalar) {
            String text = scalar.value().toString();
            return text.length() <= LONGEST_STRING
                    && stableLength(text) == text.length()
                    && !NAME_OF_AN_ARRAY.matcher(text).matches();
        }
        if (value instanceof Observed.Constant constant) {
            return host.types()
                    .classNamed(constant.enumClass())
                    .filter(type -> host.types().accessible(type, host.packageName()))
                    .isPresent();
        }
        if (value instanceof Observed.Sequence sequence) {
            boolean writable = sequence.array()
                    ? host.framework() != Framework.JUNIT3
                            && expr.type() instanceof ArrayType array
                            && TypeSystem.nameOf(array.getComponentType())
                                    .matches("byte|short|int|long|char|java.lang.String")
                    : host.types().isA(expr.type(), "java.util.List");
            return writable
                    && sequence.size() > 0
                    && sequence.size() <= MOST_ITEMS
                    && sequence.first().stream()
                            .allMatch(item -> item instanceof Observed.Scalar scalar
                                    && !(scalar.value() instanceof Boolean)
                                    && test(item, expr, host));
        }
        return value instanceof Observed.Null;
    }

    /** A default value says least, and a long, padded or unprintable one is hard to check. */
    static double tells(Observed value) {
        if (value instanceof Observed.Scalar scalar) {
            boolean isDefault = List.of("", "0", "0.0", "false", "[]")
                    .contains(scalar.value().toString());
            return isDefault
                    ? 0
                    : 1.5
                            - Math.min(4, Cost.oddness(scalar.value()) / 3)
                            - (PADDING.matcher(scalar.value().toString()).find() && scalar.value() instanceof String
                                    ? UNCOUNTABLE
                                    : 0);
        }
        return value instanceof Observed.Null ? -0.5 : 1.5;
    }

    /** How much of a text comes before the first word that would differ in another run. */
    int stableLength(String text) {
        Matcher identity = IDENTITY_HASH.matcher(text);
        int end = IntStream.concat(
                        IntStream.of(identity.find() ? identity.start() : -1),
                        volatileText.stream().mapToInt(text::indexOf))
                .filter(index -> index >= 0)
                .min()
                .orElse(-1);
        return end < 0 ? text.length() : text.lastIndexOf(' ', end - 1) + 1;
    }
}
