package dev.offshoot.core.refine;

import dev.offshoot.core.bytecode.MethodRef;
import dev.offshoot.core.diagnosis.Diagnosis;
import dev.offshoot.core.diagnosis.Event;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hoisted;
import dev.offshoot.core.driver.Mocks;
import dev.offshoot.core.driver.Place;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Statement;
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
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Tells a mock what to answer, or to throw. A stub of that method gives way; where there is no mock yet, one is made. */
final class StubCall implements Edit {
    private static final String MATCHERS = "org.mockito.ArgumentMatchers";

    @Override
    public double aptness(Diagnosis diagnosis) {
        if (diagnosis.event() == Event.METHOD_NOT_ENTERED) {
            return 0;
        }
        return diagnosis.clues().caught().isEmpty() && diagnosis.event() != Event.MISUSED_MOCK ? 1.5 : 8;
    }

    @Override
    public @Nullable Driver apply(Attempt attempt) {
        if (!Stubs.hasMockito(attempt.types())) {
            return null;
        }
        Driver loosened =
                attempt.chance(attempt.diagnosis().event() == Event.MISUSED_MOCK ? 0.9 : 0.15) ? loosen(attempt) : null;
        if (loosened != null) {
            return loosened;
        }
        Place place = attempt.pickPlace(
                found -> Mocks.isMock(found.expr(), attempt.driver().host()));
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
        Driver driver = mock.driver();
        for (int i = 0; i < driver.size() - 1; i++) {
            Statement old = driver.statements().get(i);
            Call asked = Mocks.askedIn(old)
                    .filter(call -> call.member().element().equals(method))
                    .orElse(null);
            if (asked != null
                    && asked.children().stream().limit(1).flatMap(Expr::walk).anyMatch(mock.variable()::is)) {
                Expr other = stubbing(mock.variable(), asked, attempt.on(driver).makerAt(i), attempt);
                return other == null ? null : driver.set(i, old.with(other));
            }
        }
        Call anyCall = attempt.syntax().call(member, mock.variable(), matchersFor(member, attempt));
        return attempt.insertAfter(mock, maker -> stubbing(mock.variable(), anyCall, maker, attempt));
    }

    /** Lets a stub answer whatever its arguments, since another edit may have changed those. */
    private static @Nullable Driver loosen(Attempt attempt) {
        Driver driver = attempt.driver();
        Place place = attempt.pickPlace(found -> found.expr() instanceof Call call
                && !call.spread()
                && !call.arguments().isEmpty()
                && Mocks.askedIn(driver.statements().get(found.statement()))
                        .filter(call::equals)
                        .isPresent());
        if (place == null) {
            return null;
        }
        var asked = (Call) place.expr();
        List<Expr> children = new ArrayList<>(asked.children().subList(0, 1));
        children.addAll(matchersFor(asked.member(), attempt));
        return asked.hasReceiver() ? driver.replace(place, asked.withChildren(children)) : null;
    }

    private static List<Expr> matchersFor(Member method, Attempt attempt) {
        return method.parameters().stream().map(type -> matcher(type, attempt)).toList();
    }

    private static @Nullable Expr stubbing(Variable mock, Call asked, Maker maker, Attempt attempt) {
        Member method = asked.member();
        Wish wish = Wish.argument(method.result(), "");
        Expr failure = Stubs.failureFor(method, wish, maker);
        if (failure != null && method.result().getKind() != TypeKind.VOID) {
            return snippet(
                    attempt.types().type("java.lang.Object"),
                    List.of(asked, failure),
                    "when",
                    "when(",
                    ").thenThrow(",
                    ")");
        }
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
}
