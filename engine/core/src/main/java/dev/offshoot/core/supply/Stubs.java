package dev.offshoot.core.supply;

import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Syntax;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A stand-in for an abstract collaborator: a mock where the project has Mockito, else a small anonymous class. */
public final class Stubs implements Source {
    public static final String MOCKITO = "org.mockito.Mockito";
    private static final int MOST_METHODS = 3;

    Stubs() {}

    @Override
    public double weight() {
        return 0.3;
    }

    @Override
    public @Nullable Expr make(Wish wish, Maker maker) {
        TypeElement type = TypeSystem.classOf(wish.type())
                .filter(found -> found.getModifiers().contains(Modifier.ABSTRACT) && maker.mayName(found))
                .filter(found -> !found.getModifiers().contains(Modifier.SEALED))
                .orElse(null);
        // The JDK's own types are better made real, unless the goal needs one to fail.
        if (type == null || (maker.types().isJdk(type) && maker.clues().caught().isEmpty())) {
            return null;
        }
        // The receiver is the code under test, and a mock would run none of it.
        return hasMockito(maker.types()) && !wish.receiver() ? mock(wish.type(), maker) : anonymous(type, wish, maker);
    }

    public static boolean hasMockito(TypeSystem types) {
        return types.classNamed(MOCKITO).isPresent();
    }

    public static Expr mock(TypeMirror type, Maker maker) {
        Set<String> imports = new TreeSet<>(Set.of(Imports.STATIC + MOCKITO + ".mock"));
        String name = maker.syntax().typeName(maker.types().erasure(type), imports);
        return Snippet.of(type, "mock(" + name + ".class)", imports);
    }

    /** Now and then, an exception that the goal's handler catches and the method may throw. */
    public static @Nullable Expr failureFor(Member method, Wish wish, Maker maker) {
        String caught = Weighted.any(maker.clues().caught(), maker.random());
        TypeSystem types = maker.types();
        if (caught == null || types.classNamed(caught).isEmpty() || maker.chance(0.3)) {
            return null;
        }
        TypeMirror type = types.type(caught);
        TypeMirror thrown = method.element().getThrownTypes().stream()
                .map(types::erasure)
                .filter(declared -> types.assignable(type, declared) || types.assignable(declared, type))
                .map(declared -> types.assignable(declared, type) ? declared : type)
                .findFirst()
                .orElse(types.isChecked(type) ? types.type("java.lang.IllegalStateException") : type);
        return types.assignable(thrown, type)
                ? ElementFilter.constructorsIn(
                                TypeSystem.classOf(thrown).orElseThrow().getEnclosedElements())
                        .stream()
                        .filter(maker::mayCall)
                        .min(Comparator.comparingInt(
                                constructor -> constructor.getParameters().size()))
                        .map(constructor -> maker.call(constructor, null, List.of(), wish.part(thrown)))
                        .orElse(null)
                : null;
    }

    private static @Nullable Expr anonymous(TypeElement type, Wish wish, Maker maker) {
        List<ExecutableElement> methods = maker.types().abstractMethodsOf(type);
        boolean constructible = type.getKind() == ElementKind.INTERFACE
                || ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty()
                                && !constructor.getModifiers().contains(Modifier.PRIVATE));
        if (!constructible
                || methods.size() > MOST_METHODS
                || methods.stream()
                        .anyMatch(method -> !method.getTypeParameters().isEmpty())) {
            return null;
        }
        String indent = maker.host().style().indent();
        Set<String> imports = new TreeSet<>();
        List<String> gaps = new ArrayList<>();
        List<Expr> children = new ArrayList<>();
        TypeMirror written = wish.receiver() ? maker.types().generics().writable(type.asType()) : wish.type();
        var gap = new StringBuilder("new " + maker.syntax().typeName(written, imports) + "() {");
        for (ExecutableElement element : methods) {
            Member method = maker.types().generics().resolve(element, written, null);
            Expr failure = failureFor(method, wish, maker);
            gap.append("\n" + indent + "@Override\n" + indent + signature(method, failure, maker, imports) + " {\n");
            if (failure != null || method.result().getKind() != TypeKind.VOID) {
                gaps.add(gap + indent + indent + (failure != null ? "throw " : "return "));
                children.add(failure != null ? failure : maker.argument(wish.part(method.result())));
                gap = new StringBuilder(";\n");
            }
            gap.append(indent).append('}');
        }
        gaps.add(gap + (methods.isEmpty() ? " }" : "\n}"));
        return new Snippet(written, children, Text.of(gaps, imports));
    }

    private static String signature(Member method, @Nullable Expr failure, Maker maker, Set<String> imports) {
        Syntax syntax = maker.syntax();
        String parameters = IntStream.range(0, method.parameters().size())
                .mapToObj(i -> maker.host().style().declaration()
                        + syntax.typeName(method.parameters().get(i), imports) + " " + method.parameterName(i))
                .collect(Collectors.joining(", "));
        String throwsClause = failure != null && maker.types().isChecked(failure.type())
                ? " throws " + syntax.typeName(failure.type(), imports)
                : "";
        return "public " + syntax.typeName(method.result(), imports) + " " + method.name() + "(" + parameters + ")"
                + throwsClause;
    }
}
