package dev.offshoot.core.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Replaces type variables by types that a test can write. One that nothing decides becomes {@code String} if it may. */
public final class Generics {
    private final Types types;
    private final TypeMirror string;

    Generics(Types types, TypeMirror string) {
        this.types = types;
        this.string = string;
    }

    /** A method or constructor as seen on a receiver, and with the type arguments that make it return what is wanted. */
    public Member resolve(ExecutableElement method, @Nullable TypeMirror receiver, @Nullable TypeMirror wanted) {
        var owner = TypeSystem.ownerOf(method);
        TypeMirror result = method.getKind() == ElementKind.CONSTRUCTOR ? owner.asType() : method.getReturnType();
        Map<Element, TypeMirror> bindings = new HashMap<>();
        if (receiver != null) {
            DeclaredType view = viewAs(receiver, owner);
            if (view != null && view.getTypeArguments().isEmpty()) {
                owner.getTypeParameters().forEach(raw -> bindings.put(raw, types.erasure(raw.asType())));
            } else if (view != null) {
                bind(owner.asType(), view, bindings);
            }
        }
        if (wanted instanceof DeclaredType declared) {
            DeclaredType view = viewAs(result, (TypeElement) declared.asElement());
            bind(view == null ? result : view, wanted, bindings);
        }
        return new Member(
                method,
                method.getParameters().stream()
                        .map(parameter -> substitute(parameter.asType(), bindings))
                        .toList(),
                substitute(result, bindings));
    }

    /** The nearest type that can be written: no type variables, captures or anonymous classes. */
    public TypeMirror writable(TypeMirror type) {
        return substitute(type, Map.of());
    }

    /** A type whose values fit a type argument, such as {@code Number} for {@code List<? extends Number>}. */
    public TypeMirror argument(TypeMirror type, int index) {
        if (!(type instanceof DeclaredType declared)
                || index >= declared.getTypeArguments().size()) {
            return string;
        }
        TypeMirror bound = boundOf(declared.getTypeArguments().get(index));
        return bound == null ? string : bound;
    }

    private void bind(TypeMirror formal, TypeMirror actual, Map<Element, TypeMirror> bindings) {
        if (formal instanceof TypeVariable variable) {
            TypeMirror bound = boundOf(actual);
            boolean fits = bound != null
                    && (bound.getKind().isPrimitive()
                            || types.isAssignable(types.erasure(bound), types.erasure(variable)));
            bindings.putIfAbsent(variable.asElement(), fits ? bound : types.erasure(variable));
        } else if (formal instanceof DeclaredType from
                && actual instanceof DeclaredType to
                && from.getTypeArguments().size() == to.getTypeArguments().size()) {
            for (int i = 0; i < from.getTypeArguments().size(); i++) {
                bind(from.getTypeArguments().get(i), to.getTypeArguments().get(i), bindings);
            }
        }
    }

    private static @Nullable TypeMirror boundOf(TypeMirror argument) {
        if (argument instanceof WildcardType wildcard) {
            return wildcard.getExtendsBound() != null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
        }
        return argument;
    }

    private @Nullable DeclaredType viewAs(TypeMirror type, TypeElement parent) {
        if (type.getKind() != TypeKind.DECLARED) {
            return null;
        }
        if (((DeclaredType) type).asElement().equals(parent)) {
            return (DeclaredType) type;
        }
        return types.directSupertypes(type).stream()
                .map(supertype -> viewAs(supertype, parent))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private TypeMirror substitute(TypeMirror type, Map<Element, TypeMirror> bindings) {
        return switch (type.getKind()) {
            case TYPEVAR -> bindings.getOrDefault(((TypeVariable) type).asElement(), choose((TypeVariable) type));
            case ARRAY -> types.getArrayType(substitute(((ArrayType) type).getComponentType(), bindings));
            case INTERSECTION -> types.erasure(type);
            case WILDCARD -> {
                var wildcard = (WildcardType) type;
                TypeMirror upper = wildcard.getExtendsBound();
                TypeMirror lower = wildcard.getSuperBound();
                yield types.getWildcardType(
                        upper == null ? null : substitute(upper, bindings),
                        lower == null ? null : substitute(lower, bindings));
            }
            case DECLARED -> substituteArguments((DeclaredType) type, bindings);
            // A fresh primitive forgets that the expression was a constant, which would allow narrowing.
            default -> type.getKind().isPrimitive() ? types.getPrimitiveType(type.getKind()) : type;
        };
    }

    private TypeMirror substituteArguments(DeclaredType type, Map<Element, TypeMirror> bindings) {
        var element = (TypeElement) type.asElement();
        if (element.getNestingKind() == NestingKind.ANONYMOUS) {
            List<? extends TypeMirror> parents = types.directSupertypes(type);
            return substitute(parents.get(parents.size() - 1), bindings);
        }
        if (type.getTypeArguments().isEmpty()
                || (type.getEnclosingType() instanceof DeclaredType outer
                        && !outer.getTypeArguments().isEmpty())) {
            return types.erasure(type);
        }
        return types.getDeclaredType(
                element,
                type.getTypeArguments().stream()
                        .map(argument -> isUndecided(argument, bindings)
                                ? types.getWildcardType(null, null)
                                : substitute(argument, bindings))
                        .toArray(TypeMirror[]::new));
    }

    /** A capture, or a variable bounded by itself as in {@code B extends Builder<B>}: no type is sure to fit. */
    private boolean isUndecided(TypeMirror argument, Map<Element, TypeMirror> bindings) {
        return argument instanceof TypeVariable variable
                && !bindings.containsKey(variable.asElement())
                && (isCapture(variable)
                        || (!takesString(variable)
                                && variable.getUpperBound() instanceof DeclaredType bound
                                && !bound.getTypeArguments().isEmpty()));
    }

    private TypeMirror choose(TypeVariable variable) {
        return !isCapture(variable) && takesString(variable) ? string : types.erasure(variable);
    }

    private boolean takesString(TypeVariable variable) {
        return types.isAssignable(string, types.erasure(variable));
    }

    private static boolean isCapture(TypeVariable variable) {
        return !SourceVersion.isIdentifier(variable.asElement().getSimpleName());
    }
}
