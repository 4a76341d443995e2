package dev.offshoot.core.driver;

import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Writes new code for one host: type names that resolve there, calls and declarations. */
public record Syntax(Host host) {

    /** A type as the host would write it; what must be imported for that is added to {@code imports}. */
    public String typeName(TypeMirror type, Set<String> imports) {
        if (type instanceof ArrayType array) {
            return typeName(array.getComponentType(), imports) + "[]";
        }
        if (type instanceof WildcardType wildcard) {
            if (wildcard.getExtendsBound() != null) {
                return "? extends " + typeName(wildcard.getExtendsBound(), imports);
            }
            return wildcard.getSuperBound() == null ? "?" : "? super " + typeName(wildcard.getSuperBound(), imports);
        }
        if (!(type instanceof DeclaredType declared)) {
            return TypeSystem.nameOf(type);
        }
        String name = className((TypeElement) declared.asElement(), imports);
        return declared.getTypeArguments().isEmpty()
                ? name
                : declared.getTypeArguments().stream()
                        .map(argument -> typeName(argument, imports))
                        .collect(Collectors.joining(", ", name + "<", ">"));
    }

    public String className(TypeElement type, Set<String> imports) {
        String qualified = type.getQualifiedName().toString();
        if (type.getEnclosingElement() instanceof TypeElement outer
                && !host.imports().names(qualified)) {
            return className(outer, imports) + "." + type.getSimpleName();
        }
        if (host.imports().hides(qualified)) {
            return qualified;
        }
        imports.add(qualified);
        return type.getSimpleName().toString();
    }

    /** A static member: by its bare name where the file imports it. */
    public String staticName(Element member, Set<String> imports) {
        TypeElement owner = TypeSystem.ownerOf(member);
        String imported = Imports.STATIC + owner.getQualifiedName() + "." + member.getSimpleName();
        List<String> statics = host.imports().singleStatics();
        // One constant of an enum sets the habit for the others, unless their names mean something else there.
        boolean likeItsSiblings = member.getKind() == ElementKind.ENUM_CONSTANT
                && statics.stream().anyMatch(name -> name.matches(Pattern.quote(owner + ".") + "\\p{Lu}[\\p{Lu}\\d_]*"))
                && statics.stream().noneMatch(name -> name.endsWith("." + member.getSimpleName()));
        boolean bare = (likeItsSiblings || statics.contains(owner + "." + member.getSimpleName()))
                && host.types().classNamed(host.className()).map(host.types()::membersOf).stream()
                        .flatMap(List::stream)
                        .noneMatch(own -> own.getSimpleName().equals(member.getSimpleName()));
        if (bare) {
            imports.add(imported);
        }
        return (bare ? "" : className(owner, imports) + ".") + member.getSimpleName();
    }

    /**
     * Writes a call on one line.
     *
     * @param arguments with variable arguments one by one
     */
    public Call call(Member member, @Nullable Expr receiver, List<Expr> arguments) {
        Set<String> imports = new TreeSet<>();
        List<String> gaps = new ArrayList<>();
        List<Expr> children = new ArrayList<>();
        String open = "." + member.name() + "(";
        if (receiver != null) {
            gaps.add("");
            children.add(receiver);
        } else if (member.isConstructor()) {
            boolean generic = !member.owner().getTypeParameters().isEmpty();
            open = "new " + className(member.owner(), imports) + (generic ? "<>(" : "(");
        } else {
            open = staticName(member.element(), imports) + "(";
        }
        gaps.addAll(Text.listGaps(open, arguments.size(), ")"));
        boolean spread = member.element().isVarArgs();
        var call = new Call(member, member.result(), receiver != null, spread, List.of(), Text.of(gaps, imports));
        for (int i = 0; i < arguments.size(); i++) {
            children.add(unambiguous(arguments.get(i), call, i));
        }
        return call.withChildren(List.copyOf(children));
    }

    /** An expression as it must be written to replace another. */
    public Expr fitting(Expr replacement, Place place) {
        return place.parent() instanceof Call call && place.argumentIndex() >= 0
                ? unambiguous(replacement, call, place.argumentIndex())
                : asNumber(replacement, place.accepts());
    }

    private static Expr asNumber(Expr expr, @Nullable TypeMirror wanted) {
        return expr instanceof Hole hole
                        && hole.value() instanceof Character
                        && wanted != null
                        && wanted.getKind().isPrimitive()
                        && wanted.getKind() != TypeKind.CHAR
                ? new Hole(hole.id(), wanted, Hole.convert(hole.value(), wanted.getKind()), null)
                : expr;
    }

    /** An argument for a call: a character becomes the number that it is taken as, and it gets a cast where another overload could take it. */
    private Expr unambiguous(Expr argument, Call call, int index) {
        if (!Snippet.isNull(argument)) {
            return isCaptured(argument, call, index)
                    ? cast(argument, call, index)
                    : asNumber(argument, call.parameterType(index));
        }
        TypeMirror type = call.parameterType(index);
        Member member = call.member();
        int arity = member.parameters().size();
        boolean ambiguous = (call.spread() && index >= arity - 1)
                || host.types().overloadsOf(member).stream()
                        .filter(other -> other.getParameters().size() == arity || other.isVarArgs())
                        .filter(other -> other.getParameters().size() > index)
                        .map(other -> other.getParameters().get(index).asType())
                        .filter(other -> !other.getKind().isPrimitive())
                        .anyMatch(other -> !TypeSystem.nameOf(host.types().erasure(other))
                                .equals(TypeSystem.nameOf(host.types()
                                        .erasure(member.element()
                                                .getParameters()
                                                .get(index)
                                                .asType()))));
        Set<String> imports = new TreeSet<>();
        return Snippet.of(type, ambiguous ? "(" + typeName(type, imports) + ") null" : "null", imports);
    }

    /** Whether an overload for a narrower type would take the call. */
    private boolean isCaptured(Expr argument, Call call, int index) {
        TypeSystem types = host.types();
        List<TypeMirror> own = erasedParameters(call.member().element());
        return !call.spread()
                && !own.get(index).getKind().isPrimitive()
                && !TypeSystem.nameOf(types.erasure(argument.type())).equals(TypeSystem.nameOf(own.get(index)))
                && types.overloadsOf(call.member()).stream()
                        .filter(other -> types.visible(other, host.packageName()))
                        .map(this::erasedParameters)
                        .filter(other -> other.size() == own.size()
                                && !other.get(index).getKind().isPrimitive()
                                && !types.assignable(own.get(index), other.get(index))
                                && types.assignable(argument.type(), other.get(index)))
                        .anyMatch(other -> IntStream.range(0, own.size())
                                .allMatch(i -> types.assignable(other.get(i), own.get(i))));
    }

    private List<TypeMirror> erasedParameters(ExecutableElement method) {
        return method.getParameters().stream()
                .map(parameter -> host.types().erasure(parameter.asType()))
                .toList();
    }

    private Expr cast(Expr argument, Call call, int index) {
        TypeMirror type = erasedParameters(call.member().element()).get(index);
        Set<String> imports = new TreeSet<>();
        return new Snippet(
                type, List.of(argument), Text.of(List.of("(" + typeName(type, imports) + ") ", ""), imports));
    }

    /** A call with variable arguments, given null in place of their array. */
    public Call withNullArray(Call call) {
        List<TypeMirror> parameters = call.member().parameters();
        TypeMirror array = host.types().erasure(parameters.get(parameters.size() - 1));
        Set<String> imports = new TreeSet<>();
        Expr none = Snippet.of(array, "(" + typeName(array, imports) + ") null", imports);
        var one = (Call) Resizable.of(call).orElseThrow().with(List.of(none));
        return new Call(one.member(), one.type(), one.hasReceiver(), false, one.children(), one.text());
    }

    public Expr nullOf(TypeMirror type) {
        return Snippet.of(type, "null", Set.of());
    }

    public Items array(ArrayType type, List<Expr> items) {
        Set<String> imports = new TreeSet<>();
        String open = "new " + typeName(host.types().erasure(type), imports) + " {";
        return Items.of(type, type.getComponentType(), open, "}", items, imports);
    }

    public Statement declare(Variable variable, Expr value) {
        Set<String> imports = new TreeSet<>();
        boolean inferred = host.style().inferredTypes()
                && value instanceof Call call
                && call.member().element().getTypeParameters().isEmpty()
                && !call.text().gaps().get(0).contains("<>");
        String type = inferred ? "var" : typeName(variable.type(), imports);
        Text prefix = Text.of(List.of(host.style().declaration() + type + " ", " = "), imports);
        return new Statement(Statement.Role.DECLARE, variable, prefix, value, null);
    }

    /** A name for a variable, after its type. */
    public static String variableName(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return array.getComponentType().getKind() == TypeKind.BYTE ? "bytes" : "values";
        }
        String simple = Imports.simpleName(TypeSystem.nameOf(type));
        List<String> words = Pattern.compile("\\p{Lu}+(?!\\p{Ll})\\d*|\\p{Lu}\\p{Ll}+\\d*")
                .matcher(simple)
                .results()
                .map(word -> word.group())
                .toList();
        String name = words.isEmpty() ? simple : words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        return SourceVersion.isName(name) ? name : "value";
    }
}
