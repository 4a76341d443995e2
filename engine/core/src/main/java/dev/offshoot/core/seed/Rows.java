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
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The rows of a parameterized test, as far as its source spells them out. */
final class Rows {
    private Rows() {}

    /** Each row holds an {@link Expression} or, from a CSV source, a String for each parameter. */
    static List<List<Object>> of(MethodDeclaration test) {
        List<List<Object>> rows = new ArrayList<>();
        for (AnnotationExpr annotation : test.getAnnotations()) {
            switch (annotation.getName().getIdentifier()) {
                case "ValueSource" -> valuesOf(annotation).forEach(value -> rows.add(List.of(value)));
                case "CsvSource" ->
                    valuesOf(annotation).stream()
                            .filter(Expression::isStringLiteralExpr)
                            .forEach(line ->
                                    rows.add(cells(line.asStringLiteralExpr().asString())));
                case "MethodSource" -> rows.addAll(provided(test, annotation));
                default -> {}
            }
        }
        return rows;
    }

    private static List<Expression> valuesOf(AnnotationExpr annotation) {
        Optional<Expression> value = annotation.isSingleMemberAnnotationExpr()
                ? Optional.of(annotation.asSingleMemberAnnotationExpr().getMemberValue())
                : annotation.findFirst(MemberValuePair.class).map(MemberValuePair::getValue);
        return value.map(found -> found instanceof ArrayInitializerExpr array
                        ? List.<Expression>copyOf(array.getValues())
                        : List.of(found))
                .orElse(List.of());
    }

    private static List<Object> cells(String line) {
        return Pattern.compile(",")
                .splitAsStream(line)
                .map(cell -> (Object) cell.strip().replaceAll("^'|'$", ""))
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
