package dev.offshoot.core.source;

import dev.offshoot.core.bytecode.MethodRef;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about Java types, answered by javac. For one thread. */
public final class TypeSystem {
    private final Types types;
    private final Elements elements;
    private final Generics generics;
    private final Map<String, Optional<TypeElement>> classes = new HashMap<>();
    private final Map<TypeElement, List<ExecutableElement>> methods = new HashMap<>();
    private final Map<MethodRef, Optional<ExecutableElement>> resolved = new HashMap<>();
    private final Map<ExecutableElement, MethodRef> references = new HashMap<>();

    TypeSystem(Types types, Elements elements) {
        this.types = types;
        this.elements = elements;
        this.generics =
                new Generics(types, elements.getTypeElement("java.lang.String").asType());
    }

    public Generics generics() {
        return generics;
    }

    /** Finds a class by its canonical, binary or internal name. Anonymous and local classes are never found. */
    public Optional<TypeElement> classNamed(String name) {
        return classes.computeIfAbsent(name, key -> {
            String dotted = key.replace('/', '.');
            String canonical = dotted.replace('$', '.');
            if (!SourceVersion.isName(canonical)) {
                return Optional.empty();
            }
            return Optional.ofNullable(elements.getTypeElement(canonical));
        });
    }

    /** The erased type of a class that is sure to exist. */
    public TypeMirror type(String name) {
        return erasure(classNamed(name).orElseThrow().asType());
    }

    public TypeMirror primitive(TypeKind kind) {
        return types.getPrimitiveType(kind);
    }

    public TypeMirror arrayOf(TypeMirror component) {
        return types.getArrayType(component);
    }

    public TypeMirror erasure(TypeMirror type) {
        return types.erasure(type);
    }

    public boolean assignable(TypeMirror from, TypeMirror to) {
        return from.getKind() != TypeKind.VOID && to.getKind() != TypeKind.VOID && types.isAssignable(from, to);
    }

    /** Whether a type is, or extends, a class, whatever their type arguments. */
    public boolean isA(TypeMirror type, TypeElement parent) {
        return type.getKind() == TypeKind.DECLARED && types.isSubtype(erasure(type), erasure(parent.asType()));
    }

    public boolean isA(TypeMirror type, String parent) {
        return classNamed(parent).filter(found -> isA(type, found)).isPresent();
    }

    /** The primitive that a box holds; any other type as it is. */
    public TypeMirror unboxed(TypeMirror type) {
        for (TypeKind kind : TypeKind.values()) {
            if (kind.isPrimitive()
                    && types.boxedClass(types.getPrimitiveType(kind)).equals(classOrNull(type))) {
                return types.getPrimitiveType(kind);
            }
        }
        return type;
    }

    public static Optional<TypeElement> classOf(TypeMirror type) {
        return Optional.ofNullable(classOrNull(type));
    }

    /** The canonical name of a class without its type arguments; for other types, as javac prints them. */
    public static String nameOf(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED ->
                ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString();
            case ARRAY -> nameOf(((ArrayType) type).getComponentType()) + "[]";
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }

    public String internalName(TypeElement type) {
        return elements.getBinaryName(type).toString().replace('.', '/');
    }

    public String packageOf(Element element) {
        Element around = element;
        while (around != null && around.getKind() != ElementKind.PACKAGE) {
            around = around.getEnclosingElement();
        }
        // An array's clone() and length belong to no package.
        return around instanceof PackageElement found ? found.getQualifiedName().toString() : "java.lang";
    }

    public boolean isJdk(Element element) {
        String name = packageOf(element);
        return name.startsWith("java.") || name.startsWith("javax.");
    }

    public boolean isDeprecated(Element element) {
        return elements.isDeprecated(element) || elements.isDeprecated(element.getEnclosingElement());
    }

    /** The class that declares a member. */
    public static TypeElement ownerOf(Element member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }

    public static boolean needsReceiver(ExecutableElement method) {
        return method.getKind() == ElementKind.METHOD && !method.getModifiers().contains(Modifier.STATIC);
    }

    /** Whether code in a package may use a member by itself, whatever holds it. */
    public boolean visible(Element member, String fromPackage) {
        Set<Modifier> modifiers = member.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE) && packageOf(member).equals(fromPackage));
    }

    /** Whether code in a package may name a class or member through the classes around it. */
    public boolean accessible(Element element, String fromPackage) {
        return element.getKind() == ElementKind.PACKAGE
                || (!element.getSimpleName().isEmpty()
                        && visible(element, fromPackage)
                        && (element.getEnclosingElement() == null
                                || accessible(element.getEnclosingElement(), fromPackage)));
    }

    /** Whether code in a package may write this type. */
    public boolean nameable(TypeMirror type, String fromPackage) {
        if (type instanceof ArrayType array) {
            return nameable(array.getComponentType(), fromPackage);
        }
        if (type.getKind() == TypeKind.DECLARED) {
            var declared = (DeclaredType) type;
            return accessible(declared.asElement(), fromPackage)
                    && declared.getTypeArguments().stream().allMatch(argument -> nameable(argument, fromPackage));
        }
        return type.getKind().isPrimitive() || type.getKind() == TypeKind.WILDCARD;
    }

    /** A class's methods, the inherited ones too, less the overridden ones. */
    public List<ExecutableElement> methodsOf(TypeElement type) {
        return methods.computeIfAbsent(type, key -> {
            List<ExecutableElement> all = ElementFilter.methodsIn(elements.getAllMembers(key));
            return all.stream()
                    .filter(method -> all.stream()
                            .noneMatch(other -> other.getSimpleName().equals(method.getSimpleName())
                                    && elements.overrides(other, method, key)))
                    .toList();
        });
    }

    public List<? extends Element> membersOf(TypeElement type) {
        return elements.getAllMembers(type);
    }

    /** The constructors or methods that share a member's name, itself too. */
    public List<ExecutableElement> overloadsOf(Member member) {
        return (member.isConstructor()
                        ? ElementFilter.constructorsIn(member.owner().getEnclosedElements())
                        : methodsOf(member.owner()))
                .stream()
                        .filter(other ->
                                other.getSimpleName().equals(member.element().getSimpleName()))
                        .toList();
    }

    /** What a subclass must implement. */
    public List<ExecutableElement> abstractMethodsOf(TypeElement type) {
        return methodsOf(type).stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .filter(method -> !method.toString().equals("equals(java.lang.Object)"))
                .toList();
    }

    public List<VariableElement> enumConstantsOf(TypeElement type) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> field.getKind() == ElementKind.ENUM_CONSTANT)
                .toList();
    }

    /** The class itself and all that it extends or implements. */
    public Set<TypeElement> supertypesOf(TypeMirror type) {
        Set<TypeElement> all = new LinkedHashSet<>();
        classOf(type).ifPresent(own -> {
            all.add(own);
            types.directSupertypes(type).forEach(parent -> all.addAll(supertypesOf(parent)));
        });
        return all;
    }

    public boolean isChecked(TypeMirror exception) {
        return !isA(exception, "java.lang.RuntimeException") && !isA(exception, "java.lang.Error");
    }

    public MethodRef referenceTo(ExecutableElement method) {
        return references.computeIfAbsent(
                method,
                key -> new MethodRef(
                        internalName(ownerOf(key)),
                        key.getSimpleName().toString(),
                        key.getParameters().stream()
                                        .map(parameter -> descriptor(parameter.asType()))
                                        .collect(Collectors.joining("", "(", ")"))
                                + descriptor(key.getReturnType())));
    }

    /** Empty for what the compiler made: lambdas, bridges, and members of anonymous classes. */
    public Optional<ExecutableElement> method(MethodRef reference) {
        return resolved.computeIfAbsent(reference, this::find);
    }

    private Optional<ExecutableElement> find(MethodRef reference) {
        return classNamed(reference.owner()).stream()
                .flatMap(owner -> owner.getEnclosedElements().stream())
                .filter(member -> member.getSimpleName().contentEquals(reference.name()))
                .filter(member -> member.getKind() == ElementKind.METHOD || member.getKind() == ElementKind.CONSTRUCTOR)
                .map(ExecutableElement.class::cast)
                .filter(method -> referenceTo(method).equals(reference))
                .findFirst();
    }

    private String descriptor(TypeMirror type) {
        TypeMirror erased = erasure(type);
        return switch (erased.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
            case DECLARED, ERROR -> "L" + internalName((TypeElement) ((DeclaredType) erased).asElement()) + ";";
            default -> erased.getKind().name().substring(0, 1);
        };
    }

    private static @Nullable TypeElement classOrNull(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED ? (TypeElement) ((DeclaredType) type).asElement() : null;
    }
}
