package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Plain arguments for a method through which a test looks at an object. */
final class Arguments {
    private static final int MOST_LISTS = 3;
    private static final int LONGEST_TEXT = 30;
    private static final Pattern PLAIN =
            Pattern.compile("int|long|double|char|boolean|byte\\[]|java\\.lang\\.(String|CharSequence)");

    private final Ids ids;
    private final Function<String, List<Object>> passedByTests;

    /** @param passedByTests the values that the project's tests give to parameters of a name */
    Arguments(Ids ids, Function<String, List<Object>> passedByTests) {
        this.ids = ids;
        this.passedByTests = passedByTests;
    }

    static boolean canFill(ExecutableElement method) {
        return !method.isVarArgs()
                && method.getParameters().stream()
                        .allMatch(parameter -> PLAIN.matcher(TypeSystem.nameOf(parameter.asType()))
                                .matches());
    }

    /** What reads an entry back: an index or a text that the test has just used, and else the first index. */
    List<Expr> keysOf(TypeMirror type, Driver driver) {
        Stream<Object> keys = type.getKind() == TypeKind.INT
                ? Stream.concat(
                        usedIn(driver).filter(used -> used instanceof Integer index && index >= 0), Stream.of(0))
                : texts(usedIn(driver)).flatMap(text -> Stream.of(text, text.replaceFirst("(?s)^\\W*(\\w+).*", "$1")));
        return keys.distinct().limit(MOST_LISTS).map(key -> hole(type, key)).toList();
    }

    /** A few ways to put the object to work, the plainest first. */
    List<List<Expr>> inputsFor(Member method, Driver driver) {
        List<List<Expr>> byParameter = IntStream.range(0, method.parameters().size())
                .mapToObj(i -> inputs(method.parameters().get(i), method.parameterName(i), driver))
                .toList();
        return IntStream.range(
                        0, byParameter.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(turn -> byParameter.stream()
                        .map(inputs -> inputs.get(turn % inputs.size()))
                        .toList())
                .toList();
    }

    private List<Expr> inputs(TypeMirror type, String name, Driver driver) {
        if (type instanceof ArrayType bytes) {
            Expr high = hole(bytes.getComponentType(), (byte) -1);
            return List.of(new Syntax(driver.host()).array(bytes, List.of(high)));
        }
        if (type.getKind().isPrimitive()) {
            Object plain = switch (type.getKind()) {
                case BOOLEAN -> true;
                case CHAR -> 'a';
                default -> Hole.convert(2, type.getKind());
            };
            return List.of(hole(type, plain));
        }
        TypeMirror string = driver.host().types().type("java.lang.String");
        return Stream.of(Stream.of("a"), texts(usedIn(driver)).limit(1), texts(passedByTests.apply(name).stream()))
                .flatMap(Function.identity())
                .distinct()
                .limit(MOST_LISTS)
                .map(text -> hole(string, text))
                .toList();
    }

    /** Latest statement first. */
    private static Stream<Object> usedIn(Driver driver) {
        return IntStream.of(driver.size() - 1, driver.size() - 2)
                .filter(index -> index >= 0)
                .boxed()
                .flatMap(index -> driver.statements().get(index).value().walk())
                .flatMap(expr -> expr instanceof Hole hole ? Stream.of(hole.value()) : Stream.of());
    }

    private static Stream<String> texts(Stream<Object> values) {
        return values.flatMap(
                value -> value instanceof String text && text.length() <= LONGEST_TEXT ? Stream.of(text) : Stream.of());
    }

    private Expr hole(TypeMirror type, Object value) {
        return new Hole(ids.next(), type, value, null);
    }
}
