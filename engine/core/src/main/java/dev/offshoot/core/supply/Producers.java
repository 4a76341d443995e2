package dev.offshoot.core.supply;

import dev.offshoot.core.bytecode.Program;
import dev.offshoot.core.diagnosis.Weighted;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A constant, constructor, factory or builder of the product, or of the wanted class itself. */
final class Producers implements Source {
    private static final int MOST_TRIES = 4;

    private final TypeSystem types;
    private final Map<TypeElement, List<Element>> byType = new HashMap<>();
    private final Set<TypeElement> indexed = new HashSet<>();

    Producers(Program program, TypeSystem types) {
        this.types = types;
        program.classes().forEach(type -> types.classNamed(type.name).ifPresent(this::index));
    }

    @Override
    public double weight() {
        return 3;
    }

    @Override
    public @Nullable Expr make(Wish wish, Maker maker) {
        TypeElement wanted = TypeSystem.classOf(wish.type()).orElse(null);
        if (wanted == null) {
            return null;
        }
        // The JDK's constructors open files and start threads, so its objects come from recipes.
        if (!types.isJdk(wanted) || types.isA(wish.type(), "java.lang.Throwable")) {
            index(wanted);
        }
        Weighted<Element> producers =
                Weighted.of(byType.getOrDefault(wanted, List.of()), producer -> weightOf(producer, wish, maker));
        for (int tries = 0; tries < MOST_TRIES - wish.depth() / 2 && !producers.isEmpty(); tries++) {
            Element producer = Objects.requireNonNull(producers.take(maker.random()));
            Expr made = producer instanceof ExecutableElement method
                    ? maker.call(method, null, List.of(), wish)
                    : constant(producer, maker);
            if (made != null && types.assignable(made.type(), wish.type())) {
                return made;
            }
        }
        return null;
    }

    private double weightOf(Element producer, Wish wish, Maker maker) {
        double weight = types.isDeprecated(producer) ? 0.2 : 1;
        if (!(producer instanceof ExecutableElement method)) {
            return maker.mayName(producer) ? weight / 2 : 0;
        }
        if (!maker.mayCall(method)) {
            return 0;
        }
        long objects = method.getParameters().stream()
                .filter(parameter -> !Hole.fits(parameter.asType()))
                .count();
        if (TypeSystem.needsReceiver(method)) {
            boolean builds =
                    TypeSystem.ownerOf(method).getSimpleName().toString().endsWith("Builder");
            weight *= wish.depth() >= Maker.DEEPEST - 1 ? 0 : builds ? 2 : 0.15;
        }
        weight /= 1 + 0.3 * method.getParameters().size() + (double) objects * wish.depth();
        return weight * (1 + 3 * maker.clues().writers().weightOf(method));
    }

    private Expr constant(Element field, Maker maker) {
        Set<String> imports = new TreeSet<>();
        String name = maker.syntax().staticName(field, imports);
        return Snippet.of(types.generics().writable(field.asType()), name, imports);
    }

    private void index(TypeElement owner) {
        if (!indexed.add(owner)) {
            return;
        }
        for (Element member : owner.getEnclosedElements()) {
            TypeMirror result = resultOf(member, owner);
            if (result != null && !member.getModifiers().contains(Modifier.PRIVATE)) {
                types.supertypesOf(types.erasure(result))
                        .forEach(parent -> byType.computeIfAbsent(parent, key -> new ArrayList<>())
                                .add(member));
            }
        }
    }

    private @Nullable TypeMirror resultOf(Element member, TypeElement owner) {
        if (member.getKind() == ElementKind.CONSTRUCTOR) {
            return owner.asType();
        }
        TypeMirror result = member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
        boolean isStatic = member.getModifiers().contains(Modifier.STATIC);
        boolean fromTheJdk = TypeSystem.classOf(result).filter(types::isJdk).isPresent();
        if (member.getKind() == ElementKind.FIELD) {
            // A named text from some other corner of the product would only puzzle a reader.
            return isStatic && !Hole.fits(result) ? result : null;
        }
        // A step on an object that is already there produces nothing new.
        return member.getKind() == ElementKind.METHOD && !fromTheJdk && (isStatic || !types.isA(result, owner))
                ? result
                : null;
    }
}
