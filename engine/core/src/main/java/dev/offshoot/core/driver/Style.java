package dev.offshoot.core.driver;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.function.Predicate;

/**
 * How a test class writes its tests.
 *
 * @param indent one level of indentation
 * @param modifiers what stands before {@code void}, with its space
 * @param testPrefix whether names start with {@code test}
 * @param braceOnOwnLine whether a method's opening brace has a line of its own
 * @param declaration what a local starts with: {@code final } or nothing
 * @param inferredTypes whether locals are declared with {@code var}
 * @param fluent whether it asserts with AssertJ
 * @param width the longest line to write
 */
public record Style(
        String indent,
        String modifiers,
        boolean testPrefix,
        boolean braceOnOwnLine,
        String declaration,
        boolean inferredTypes,
        boolean fluent,
        int width) {

    private static final int NARROWEST = 100;
    private static final int WIDEST = 120;

    static Style of(SourceFile file, ClassOrInterfaceDeclaration type, Framework framework) {
        List<MethodDeclaration> tests = type.getMethods().stream()
                .filter(method -> isTest(method, framework))
                .toList();
        List<VariableDeclarationExpr> locals = type.findAll(VariableDeclarationExpr.class);
        List<MethodCallExpr> assertions = type.findAll(
                MethodCallExpr.class, call -> call.getNameAsString().startsWith("assert"));
        boolean hasAssertJ = file.unit().getImports().stream()
                .anyMatch(imported -> imported.getNameAsString().startsWith("org.assertj.core.api."));
        return new Style(
                indentOf(file, type),
                framework != Framework.JUPITER || most(tests, MethodDeclaration::isPublic) ? "public " : "",
                framework == Framework.JUNIT3
                        || tests.isEmpty()
                        || most(tests, method -> method.getNameAsString().startsWith("test")),
                most(
                        type.getMethods(),
                        method -> method.getBody()
                                .filter(body -> file.line(SourceFile.firstLine(body))
                                        .strip()
                                        .equals("{"))
                                .isPresent()),
                most(locals, VariableDeclarationExpr::isFinal) ? "final " : "",
                most(locals, local -> local.getVariable(0).getType().isVarType()),
                hasAssertJ && most(assertions, call -> call.getNameAsString().startsWith("assertThat")),
                Math.min(
                        WIDEST,
                        Math.max(
                                NARROWEST,
                                file.text()
                                        .lines()
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0))));
    }

    /** Whether a method is a test, by its look. */
    public static boolean isTest(MethodDeclaration method, Framework framework) {
        return framework == Framework.JUNIT3
                ? method.isPublic()
                        && !method.isStatic()
                        && method.getParameters().isEmpty()
                        && method.getNameAsString().startsWith("test")
                : method.getAnnotations().stream()
                        .anyMatch(annotation ->
                                annotation.getName().getIdentifier().matches(".*Test(Factory|Template)?"));
    }

    private static String indentOf(SourceFile file, ClassOrInterfaceDeclaration type) {
        String outer = file.indentOf(type);
        return type.getMembers().stream()
                .map(file::indentOf)
                .filter(indent -> indent.length() > outer.length())
                .map(indent -> indent.substring(outer.length()))
                .findFirst()
                .orElse("    ");
    }

    private static <T> boolean most(List<T> items, Predicate<T> habit) {
        return items.stream().filter(habit).count() * 2 > items.size();
    }
}
