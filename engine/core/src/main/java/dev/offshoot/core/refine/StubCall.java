package dev.offshoot.core.refine;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.core.supply.Maker;
import dev.offshoot.core.supply.Stubs;
import dev.offshoot.core.supply.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Tells a mock what to answer, or to throw. Where the place holds no mock yet, one is put there. */
final class StubCall implements Edit {
    private static final String MATCHERS = "org.mockito.ArgumentMatchers";

    @Override
    public double aptness(Diagnosis diagnosis) {
        if (diagnosis.event() == Event.METHOD_NOT_ENTERED) {
            return 0;
        }
        return diagnosis.clues().caught().isEmpty() ? 1.5 : 8;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        if (!Stubs.hasMockito(attempt.types())) {
            return null;
        }
        Place place = attempt.pickPlace(found -> isMock(found.expr(), attempt.driver()));
        if (place != null && attempt.chance(0.9)) {
            return stub(place, attempt);
        }
        place = attempt.pickPlace(found -> !found.isReceiver() && isMockable(found.accepts(), attempt));
        if (place == null) {
            return null;
        }
        Expr mock = Stubs.mock(Objects.requireNonNull(place.accepts()), attempt.makerAt(0));
        return stub(
                new Place(place.statement(), place.path(), mock, place.parent(), place.accepts()),
                attempt.on(attempt.driver().replace(place, mock)));
    }

    private static @Nullable Driver stub(Place place, Attempt attempt) {
        TypeMirror type = place.expr().type();
        Weighted<MethodRef> queries = attempt.clues().influence().queries();
        ExecutableElement method = Weighted.of(
                        TypeSystem.classOf(type).map(attempt.types()::methodsOf).orElse(List.of()),
                        found -> isStubbable(found, attempt)
                                ? 0.02
                                        + queries.items().stream()
                                                .filter(query -> asks(
                                                        query, attempt.types().referenceTo(found)))
                                                .mapToDouble(queries::weightOf)
                                                .sum()
                                : 0)
                .pick(attempt.random());
        Hoisted mock = attempt.hoist(place);
        if (method == null || mock == null) {
            return null;
        }
        Member member = attempt.types().generics().resolve(method, type, null);
        return attempt.insertAfter(mock, maker -> stubbing(mock.variable(), member, maker, attempt));
    }

    private static @Nullable Expr stubbing(Variable mock, Member method, Maker maker, Attempt attempt) {
        Wish wish = Wish.argument(method.result(), "");
        Call asked = attempt.syntax()
                .call(
                        method,
                        mock,
                        method.parameters().stream()
                                .map(type -> matcher(type, attempt))
                                .toList());
        Expr failure = Stubs.failureFor(method, wish, maker);
        if (failure != null) {
            Expr armed = snippet(mock.type(), List.of(failure, mock), "doThrow", "doThrow(", ").when(", ")");
            List<Expr> children = new ArrayList<>(asked.children());
            children.set(0, armed);
            return asked.withChildren(children);
        }
        return method.result().getKind() == TypeKind.VOID
                ? null
                : snippet(
                        attempt.types().type("java.lang.Object"),
                        List.of(asked, maker.argument(wish)),
                        "when",
                        "when(",
                        ").thenReturn(",
                        ")");
    }

    private static Expr matcher(TypeMirror type, Attempt attempt) {
        String name = TypeSystem.nameOf(type);
        boolean simple = type.getKind().isPrimitive() || name.equals("java.lang.String");
        String word = Imports.simpleName(name);
        String method = simple ? "any" + Character.toUpperCase(word.charAt(0)) + word.substring(1) : "any";
        Set<String> imports = new TreeSet<>(Set.of(Imports.STATIC + MATCHERS + "." + method));
        String argument =
                simple ? "" : attempt.syntax().typeName(attempt.types().erasure(type), imports) + ".class";
        return Snippet.of(type, method + "(" + argument + ")", imports);
    }

    private static Expr snippet(TypeMirror type, List<Expr> children, String imported, String... gaps) {
        return new Snippet(
                type, children, Text.of(List.of(gaps), Set.of(Imports.STATIC + Stubs.MOCKITO + "." + imported)));
    }

    private static boolean asks(MethodRef query, MethodRef method) {
        return query.name().equals(method.name()) && query.descriptor().equals(method.descriptor());
    }

    private static boolean isStubbable(ExecutableElement method, Attempt attempt) {
        return TypeSystem.needsReceiver(method)
                && attempt.types().visible(method, attempt.driver().host().packageName())
                && !method.getSimpleName().toString().matches("equals|hashCode|toString|getClass|wait|notify.*");
    }

    /** An abstract type that the missed condition asks something of. The JDK's only where the goal needs a failure. */
    private static boolean isMockable(@Nullable TypeMirror type, Attempt attempt) {
        return type != null
                && TypeSystem.classOf(type)
                        .filter(named -> named.getModifiers().contains(Modifier.ABSTRACT))
                        .filter(named -> !attempt.types().isJdk(named)
                                || !attempt.clues().caught().isEmpty())
                        .isPresent();
    }

    private static boolean isMock(Expr expr, Driver driver) {
        if (expr instanceof Variable field && !field.local()) {
            return driver.host()
                    .declaration()
                    .getFieldByName(field.name())
                    .filter(declared -> declared.isAnnotationPresent("Mock")
                            || Pattern.compile(Pattern.quote(field.name()) + "\\s*=\\s*(Mockito\\.)?mock\\(")
                                    .matcher(driver.host().file().text())
                                    .find())
                    .isPresent();
        }
        Text text = Exprs.textOf(expr);
        return text != null && text.gaps().get(0).matches("(?s)(Mockito\\.)?mock\\(.*");
    }
}
