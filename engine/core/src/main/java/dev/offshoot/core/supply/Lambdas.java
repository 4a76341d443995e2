package dev.offshoot.core.supply;

import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** A lambda for a functional interface: it answers with a value, with its argument, or by throwing. */
final class Lambdas implements Source {

    @Override
    public double weight() {
        return 3;
    }

    @Override
    public @Nullable Expr make(Wish wish, Maker maker) {
        TypeElement type = TypeSystem.classOf(wish.type()).orElse(null);
        if (type == null
                || type.getKind() != ElementKind.INTERFACE
                || wish.receiver()
                || !isMeantForLambdas(type, maker)) {
            return null;
        }
        List<ExecutableElement> methods = maker.types().abstractMethodsOf(type);
        if (methods.size() != 1 || !methods.get(0).getTypeParameters().isEmpty()) {
            return null;
        }
        Member method = maker.types().generics().resolve(methods.get(0), wish.type(), null);
        Expr failure = Stubs.failureFor(method, wish, maker);
        Expr answer = failure != null || method.result().getKind() == TypeKind.VOID
                ? failure
                : maker.argument(wish.part(method.result()));
        // A lambda inside the answer must not declare the same names.
        Set<String> taken = Stream.ofNullable(answer)
                .flatMap(Expr::walk)
                .flatMap(Snippet::lambdaParameters)
                .collect(Collectors.toSet());
        List<String> names = IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> i < 3 ? "xyz".substring(i, i + 1) : "x" + i)
                .filter(name -> !taken.contains(name))
                .limit(method.parameters().size())
                .toList();
        String head = (names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")") + " -> ";
        if (failure != null) {
            return lambda(wish, List.of(failure), head + "{ throw ", "; }");
        }
        if (answer == null) {
            return lambda(wish, List.of(), head + "{ }");
        }
        if (!names.isEmpty()
                && maker.types().assignable(method.parameters().get(0), method.result())
                && maker.chance(0.3)) {
            return lambda(wish, List.of(), head + names.get(0));
        }
        return lambda(wish, List.of(answer), head, "");
    }

    /** {@code Iterable} and {@code Closeable} have one method too, but nobody writes them as lambdas. */
    private static boolean isMeantForLambdas(TypeElement type, Maker maker) {
        return !maker.types().isJdk(type) || type.getAnnotation(FunctionalInterface.class) != null;
    }

    private static Expr lambda(Wish wish, List<Expr> children, String... gaps) {
        return new Snippet(wish.type(), children, Text.of(List.of(gaps), Set.of()));
    }
}
