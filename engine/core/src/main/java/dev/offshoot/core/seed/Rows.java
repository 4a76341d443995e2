package dev.offshoot.core.seed;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.MethodCallExpr;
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
                case "MethodSource" -> rows.addAll(provided(test, annotation));
                default -> {}
            }
        }
        return rows;
    }

    private static List<Expression> valuesOf(AnnotationExpr annotation) {
        Optional<Expression> value = annotation.isSingleMemberAnnotationExpr()
                ? Optional.of(annotation.asSingleMemberAnnotationExpr().getMemberValue())
                : annotation
                        .findFirst(
                                MemberValuePair.class,
                                pair -> !pair.getNameAsString().matches("delimiter.*|nullValues|emptyValue"))
                        .map(MemberValuePair::getValue);
        return value.map(found -> found instanceof ArrayInitializerExpr array
                        ? List.<Expression>copyOf(array.getValues())
                        : List.of(found))
                .orElse(List.of());
    }

    private static List<List<Object>> csvRows(AnnotationExpr source) {
        String delimiter = source.findFirst(
                        MemberValuePair.class, pair -> pair.getNameAsString().startsWith("delimiter"))
                .map(pair -> String.valueOf(Constants.literalOf(pair.getValue())))
                .orElse(",");
        return valuesOf(source).stream()
                .flatMap(value -> Constants.literalOf(value) instanceof String text ? text.lines() : Stream.empty())
                .filter(line -> !line.isBlank() && !line.strip().startsWith("#"))
                .map(line -> Pattern.compile(Pattern.quote(delimiter) + OUTSIDE_QUOTES)
                        .splitAsStream(line)
                        .map(cell -> (Object) cell.strip().replaceAll("^'|'$", ""))
                        .toList())
                .toList();
    }

    private static List<List<Object>> provided(MethodDeclaration test, AnnotationExpr source) {
        String name = valuesOf(source).stream()
                .filter(Expression::isStringLiteralExpr)
                .map(value -> value.asStringLiteralExpr().asString())
                .findFirst()
                .orElse(test.getNameAsString());
        return test
                .findCompilationUnit()
                .orElseThrow()
                .findAll(
                        MethodDeclaration.class,
                        method -> method.isStatic() && method.getNameAsString().equals(name))
                .stream()
                .flatMap(provider -> provider.findAll(MethodCallExpr.class).stream())
                .filter(call -> call.getNameAsString().equals("arguments")
                        || call.getScope()
                                .filter(scope -> scope.toString().equals("Arguments"))
                                .isPresent())
                .map(call -> List.<Object>copyOf(call.getArguments()))
                .toList();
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
