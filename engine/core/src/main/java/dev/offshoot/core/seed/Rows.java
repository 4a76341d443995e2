package dev.offshoot.core.seed;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The rows of a parameterized test, as far as its source spells them out. */
final class Rows {
    private static final String OUTSIDE_QUOTES = "(?=(?:[^']*+'[^']*+')*+[^']*+$)";

    private Rows() {}

    /** Each row holds an {@link Expression} or, from a CSV source, a String for each parameter. */
    static List<List<Object>> of(MethodDeclaration test) {
        List<List<Object>> rows = new ArrayList<>();
        for (AnnotationExpr annotation : test.getAnnotations()) {
            switch (annotation.getName().getIdentifier()) {
                case "ValueSource" -> valuesOf(annotation).forEach(value -> rows.add(List.of(value)));
                case "CsvSource" -> rows.addAll(csvRows(annotation));
                default -> {}
            }
        }
        provided(test).forEach(row -> rows.add(List.copyOf(cellsOf(row))));
        return rows;
    }

    static List<Expression> valuesOf(AnnotationExpr annotation) {
        Optional<Expression> value = annotation.isSingleMemberAnnotationExpr()
                ? Optional.of(annotation.asSingleMemberAnnotationExpr().getMemberValue())
                : annotation
                        .findFirst(
                                MemberValuePair.class,
                                pair -> !pair.getNameAsString()
                                        .matches(
                                                "delimiter.*|nullValues|emptyValue|useHeaders.*|quote.*|ignore.*|max.*"))
                        .map(MemberValuePair::getValue);
        return value.map(found -> found instanceof ArrayInitializerExpr array
                        ? List.<Expression>copyOf(array.getValues())
                        : List.of(found))
                .orElse(List.of());
    }

    static String delimiterOf(AnnotationExpr source) {
        return source.findFirst(
                        MemberValuePair.class, pair -> pair.getNameAsString().startsWith("delimiter"))
                .map(pair -> String.valueOf(Constants.literalOf(pair.getValue())))
                .orElse(",");
    }

    private static List<List<Object>> csvRows(AnnotationExpr source) {
        String delimiter = delimiterOf(source);
        return valuesOf(source).stream()
                .flatMap(value -> Constants.literalOf(value) instanceof String text ? text.lines() : Stream.empty())
                .filter(line -> !line.isBlank() && !line.strip().startsWith("#"))
                .map(line -> Pattern.compile(Pattern.quote(delimiter) + OUTSIDE_QUOTES)
                        .splitAsStream(line)
                        .map(cell -> (Object) cell.strip().replaceAll("^'|'$", ""))
                        .toList())
                .toList();
    }

    /** The name that a test calls the method with its rows by. */
    static Optional<String> providerOf(MethodDeclaration test) {
        return test.getAnnotationByName("MethodSource")
                .map(source -> valuesOf(source).stream()
                        .flatMap(value -> value.toStringLiteralExpr().stream())
                        .map(StringLiteralExpr::asString)
                        .findFirst()
                        .orElse(test.getNameAsString()))
                .or(() -> attribute(test, "Test", "dataProvider"));
    }

    /** The rows that a method of the same file lists, each a call that makes {@code Arguments} or an array. */
    static List<Expression> provided(MethodDeclaration test) {
        return providerOf(test).stream()
                .flatMap(name -> test
                        .findCompilationUnit()
                        .orElseThrow()
                        .findFirst(MethodDeclaration.class, method -> provides(method, name))
                        .stream())
                .flatMap(provider -> provider.findAll(Expression.class, Rows::isRow).stream())
                .filter(row -> !isInARow(row))
                .toList();
    }

    static List<Expression> cellsOf(Expression row) {
        if (row instanceof MethodCallExpr call) {
            return call.getArguments();
        }
        return row.findFirst(ArrayInitializerExpr.class)
                .<List<Expression>>map(ArrayInitializerExpr::getValues)
                .orElse(List.of());
    }

    private static boolean provides(MethodDeclaration method, String name) {
        return (method.isStatic() || method.isAnnotationPresent("DataProvider"))
                && attribute(method, "DataProvider", "name")
                        .orElse(method.getNameAsString())
                        .equals(name);
    }

    private static boolean isInARow(Node node) {
        return node.getParentNode()
                .filter(parent -> (parent instanceof Expression outer && isRow(outer)) || isInARow(parent))
                .isPresent();
    }

    private static boolean isRow(Expression expression) {
        if (expression instanceof MethodCallExpr call) {
            return call.getNameAsString().equals("arguments")
                    || (call.getNameAsString().equals("of")
                            && call.getScope()
                                    .filter(scope -> scope.toString().equals("Arguments"))
                                    .isPresent());
        }
        return expression instanceof ArrayCreationExpr array
                ? array.getLevels().size() == 1
                        && array.getElementType().asString().equals("Object")
                : expression.isArrayInitializerExpr()
                        && expression.getParentNode().orElse(null) instanceof ArrayInitializerExpr;
    }

    private static Optional<String> attribute(MethodDeclaration method, String annotation, String name) {
        return method.getAnnotationByName(annotation)
                .flatMap(found -> found.findFirst(
                        MemberValuePair.class, pair -> pair.getNameAsString().equals(name)))
                .map(pair -> pair.getValue() instanceof StringLiteralExpr text
                        ? text.asString()
                        : pair.getValue().toString());
    }

    /** A CSV cell, or the lack of one, as a value of a hole's type. */
    static Object valueOf(String cell, TypeMirror type, TypeSystem types) {
        if (type.getKind() == TypeKind.BOOLEAN) {
            return Boolean.parseBoolean(cell);
        }
        if (type.getKind() == TypeKind.CHAR) {
            return cell.isEmpty() ? 'a' : cell.charAt(0);
        }
        if (type.getKind().isPrimitive()) {
            return Hole.convert(cell.matches("-?\\d{1,15}(\\.\\d+)?") ? Double.parseDouble(cell) : 0, type.getKind());
        }
        List<String> names = types.enumConstantsOf(TypeSystem.classOf(type).orElseThrow()).stream()
                .map(constant -> constant.getSimpleName().toString())
                .toList();
        return names.isEmpty() ? cell : new EnumValue(Math.max(0, names.indexOf(cell)), names.size());
    }
}
