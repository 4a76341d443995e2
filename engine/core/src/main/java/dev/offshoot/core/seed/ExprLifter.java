package dev.offshoot.core.seed;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Ids;
import dev.offshoot.core.driver.Items;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.driver.Variable;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.Imports;
import dev.offshoot.core.source.Member;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Turns a seed's expression into a tree of its own text, with a hole for each input. */
final class ExprLifter {
    private final Attribution attribution;
    private final TypeSystem types;
    private final Constants constants;
    private final Ids ids;
    private final String className;
    private final Set<TypeElement> lineage = new HashSet<>();
    private final @Nullable Map<Object, Integer> sharedHoles;

    /** @param linkEqualValues whether equal literals are one hole, as a stub's arguments and its call's must be */
    ExprLifter(Attribution attribution, Host host, Ids ids, boolean linkEqualValues) {
        this.attribution = attribution;
        this.types = attribution.types();
        this.constants = new Constants(attribution);
        this.ids = ids;
        this.className = host.className();
        this.sharedHoles = linkEqualValues ? new HashMap<>() : null;
        for (Element around = types.classNamed(host.className()).orElse(null);
                around instanceof TypeElement type;
                around = type.getEnclosingElement()) {
            lineage.addAll(types.supertypesOf(type.asType()));
        }
    }

    /** @param expected the type that the place takes, if it is known */
    Expr lift(Frame frame, Expression expression, @Nullable TypeMirror expected) {
        Variable field = fieldOf(frame, expression);
        Expr local = expression.isNameExpr() || field != null ? frame.locals().get(nameOf(expression)) : null;
        if (local != null) {
            return local;
        }
        TypeMirror type = typeOf(frame, expression, expected);
        Optional<Object> value = constants.valueOf(frame.file(), expression).or(() -> ownName(expression));
        if (value.isPresent() && Hole.fits(type)) {
            return hole(frame, expression, type, expected, value.get());
        }
        if (field != null) {
            return field;
        }
        Element element = attribution.elementOf(frame.file(), expression).orElse(null);
        if (expression.isNameExpr() && (element == null || !element.getKind().isField())) {
            throw new Unliftable();
        }
        if (element instanceof ExecutableElement method
                && isPlainCall(expression)
                && !(method.getSimpleName().contentEquals("clone") && type instanceof ArrayType)) {
            return call(frame, expression, method, type);
        }
        ArrayInitializerExpr initializer = expression instanceof ArrayCreationExpr creation
                ? creation.getInitializer().orElse(null)
                : expression.toArrayInitializerExpr().orElse(null);
        if (initializer != null && type instanceof ArrayType array) {
            return items(frame, expression, initializer, array);
        }
        List<Expression> parts = new ArrayList<>();
        findParts(frame, expression, isOpaque(expression), parts);
        parts.sort(Comparator.comparingInt(frame.file()::start));
        return new Snippet(
                type, parts.stream().map(part -> lift(frame, part, null)).toList(), textOf(frame, expression, parts));
    }

    /** A driver runs in a renamed copy of its class, where asking for that name would give another. */
    private Optional<Object> ownName(Expression expression) {
        if (!(expression instanceof MethodCallExpr call)
                || call.getScope()
                        .filter(scope -> scope.toString().matches("(this\\.)?getClass\\(\\)"))
                        .isEmpty()) {
            return Optional.empty();
        }
        return switch (call.getNameAsString()) {
            case "getName" -> Optional.of(className);
            case "getSimpleName" -> Optional.of(Imports.simpleName(className.replace('$', '.')));
            default -> Optional.empty();
        };
    }

    /** The field of the test class that an expression names, if it does. */
    @Nullable
    Variable fieldOf(Frame frame, Expression expression) {
        boolean plainName = expression.isNameExpr()
                || (expression instanceof FieldAccessExpr access
                        && access.getScope().isThisExpr());
        return attribution
                .elementOf(frame.file(), expression)
                .filter(element -> plainName && element.getKind() == ElementKind.FIELD && isOwn(element))
                .map(element -> new Variable(nameOf(expression), typeOf(frame, expression, null), false))
                .orElse(null);
    }

    /** A node's text around some of its parts, with what that text names. */
    Text textOf(Frame frame, Node node, List<? extends Node> parts) {
        SourceFile file = frame.file();
        List<String> gaps = new ArrayList<>();
        int from = file.start(node);
        for (Node part : parts) {
            gaps.add(file.text().substring(from, file.start(part)).replace("\r", ""));
            from = file.end(part);
        }
        gaps.add(file.text().substring(from, file.end(node)).replace("\r", ""));
        Set<String> imports = new TreeSet<>();
        boolean bound = findNames(file, node, parts, imports);
        return new Text(List.copyOf(gaps), imports, bound, true);
    }

    private Expr hole(Frame frame, Expression expression, TypeMirror own, @Nullable TypeMirror expected, Object value) {
        boolean converts = expected != null
                && expected.getKind().isPrimitive()
                && own.getKind().isPrimitive();
        TypeMirror type = converts ? Objects.requireNonNull(expected) : own;
        Object typed = Hole.convert(value, type.getKind());
        int id = sharedHoles == null || typed instanceof Boolean || typed instanceof EnumValue
                ? ids.next()
                : sharedHoles.computeIfAbsent(typed, key -> ids.next());
        return new Hole(id, type, typed, new Hole.Origin(typed, textOf(frame, expression, List.of())));
    }

    private Call call(Frame frame, Expression expression, ExecutableElement method, TypeMirror type) {
        List<Expression> arguments = expression instanceof MethodCallExpr call
                ? call.getArguments()
                : expression.asObjectCreationExpr().getArguments();
        Expression scope = expression instanceof MethodCallExpr call && TypeSystem.needsReceiver(method)
                ? call.getScope()
                        .filter(receiver -> !receiver.isThisExpr() && !receiver.isSuperExpr())
                        .orElse(null)
                : null;
        List<Expression> parts = new ArrayList<>();
        List<Expr> children = new ArrayList<>();
        if (scope != null) {
            parts.add(scope);
            children.add(lift(frame, scope, null));
        }
        parts.addAll(arguments);
        Member member = types.generics()
                .resolve(method, scope == null ? null : children.get(0).type(), type);
        int last = member.parameters().size() - 1;
        boolean spread = method.isVarArgs()
                && (arguments.size() != last + 1
                        || !types.assignable(
                                typeOf(frame, arguments.get(last), null),
                                types.erasure(method.getParameters().get(last).asType())));
        var call = new Call(member, type, scope != null, spread, List.of(), textOf(frame, expression, parts));
        for (int i = 0; i < arguments.size(); i++) {
            Expression argument = arguments.get(i);
            // Another template is another route, or none; the variables after it are the inputs.
            boolean isRoute = i == 0
                    && arguments.size() > 1
                    && argument.isStringLiteralExpr()
                    && member.owner().getSimpleName().contentEquals("MockMvcRequestBuilders");
            children.add(
                    isRoute
                            ? new Snippet(call.parameterType(i), List.of(), textOf(frame, argument, List.of()))
                            : lift(frame, argument, call.parameterType(i)));
        }
        return call.withChildren(List.copyOf(children));
    }

    private Items items(Frame frame, Expression expression, ArrayInitializerExpr initializer, ArrayType type) {
        SourceFile file = frame.file();
        Text text = textOf(frame, expression, initializer.getValues());
        boolean padded = file.textOf(initializer).startsWith("{ ");
        String open = file.text().substring(file.start(expression), file.start(initializer) + 1);
        return new Items(
                type,
                type.getComponentType(),
                padded ? open + " " : open,
                padded ? " }" : "}",
                initializer.getValues().stream()
                        .map(item -> lift(frame, item, type.getComponentType()))
                        .toList(),
                text);
    }

    /** In a body of its own, such as a lambda's, only the driver's locals and plain literals are lifted. */
    private void findParts(Frame frame, Node node, boolean opaque, List<Expression> parts) {
        for (Node child : node.getChildNodes()) {
            if (child instanceof AnnotationExpr || (node instanceof SwitchEntry && child instanceof Expression)) {
                continue;
            }
            if (child instanceof Expression expression && isPart(frame, expression, opaque)) {
                parts.add(expression);
            } else {
                findParts(frame, child, opaque || isOpaque(child), parts);
            }
        }
    }

    private boolean isPart(Frame frame, Expression expression, boolean opaque) {
        if (expression.isNameExpr() && frame.locals().containsKey(nameOf(expression))) {
            return true;
        }
        if (opaque) {
            return expression.isStringLiteralExpr() || expression.isBooleanLiteralExpr();
        }
        return !expression.isTypeExpr()
                && attribution
                        .elementOf(frame.file(), expression)
                        .filter(element -> element instanceof TypeElement || element.getKind() == ElementKind.PACKAGE)
                        .isEmpty();
    }

    /** Collects the imports that a node's own text needs, and tells whether it names a member of the test class. */
    @SuppressWarnings("ReferenceEquality") // JavaParser's equals compares text, not place.
    private boolean findNames(SourceFile file, Node node, List<? extends Node> parts, Set<String> imports) {
        if (parts.stream().anyMatch(part -> part == node)) {
            return false;
        }
        boolean bound = node instanceof ThisExpr || node instanceof SuperExpr;
        boolean unqualified = node instanceof NameExpr
                || (node instanceof MethodCallExpr call && call.getScope().isEmpty())
                || (node instanceof ClassOrInterfaceType type && type.getScope().isEmpty());
        Element element = unqualified ? attribution.elementOf(file, node).orElse(null) : null;
        bound |= node instanceof FieldAccessExpr
                && attribution
                        .elementOf(file, node)
                        .filter(field -> field.getKind().isField()
                                && !field.getModifiers().contains(Modifier.PUBLIC))
                        .isPresent();
        if (element != null && isOwn(element)) {
            bound = true;
        } else if (element instanceof TypeElement type) {
            imports.add(type.getQualifiedName().toString());
        } else if (element != null
                && element.getModifiers().contains(Modifier.STATIC)
                && element.getEnclosingElement() instanceof TypeElement owner) {
            imports.add(Imports.STATIC + owner.getQualifiedName() + "." + element.getSimpleName());
        }
        for (Node child : node.getChildNodes()) {
            bound |= child.getRange().isPresent() && findNames(file, child, parts, imports);
        }
        return bound;
    }

    private boolean isOwn(Element member) {
        return member.getEnclosingElement() instanceof TypeElement owner && lineage.contains(owner);
    }

    private TypeMirror typeOf(Frame frame, Expression expression, @Nullable TypeMirror expected) {
        TypeMirror fallback = expected != null ? expected : types.type("java.lang.Object");
        return attribution
                .typeOf(frame.file(), expression)
                .filter(type -> type.getKind() != TypeKind.NULL || expected == null)
                .map(types.generics()::writable)
                .orElse(fallback);
    }

    private static boolean isPlainCall(Expression expression) {
        return expression.isMethodCallExpr()
                || (expression instanceof ObjectCreationExpr creation
                        && creation.getAnonymousClassBody().isEmpty()
                        && creation.getScope().isEmpty());
    }

    private static boolean isOpaque(Node node) {
        return node instanceof LambdaExpr
                || (node instanceof ObjectCreationExpr creation
                        && creation.getAnonymousClassBody().isPresent())
                || (node instanceof Expression expression && expression.isSwitchExpr());
    }

    private static String nameOf(Expression name) {
        return name instanceof FieldAccessExpr access
                ? access.getNameAsString()
                : name.asNameExpr().getNameAsString();
    }
}
