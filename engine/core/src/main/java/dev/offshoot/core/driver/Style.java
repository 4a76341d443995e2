package dev.offshoot.core.driver;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.Framework;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * How a test class writes its tests.
 *
 * @param indent one level of indentation
 * @param modifiers what stands before {@code void}, with its space
 * @param testPrefix whether names start with {@code test}
 * @param braceOnOwnLine whether a method's opening brace has a line of its own
 * @param declaration what a local starts with: {@code final } or nothing
 * @param inferredTypes whether locals are declared with {@code var}
 * @param annotated whether each test has its own {@code @Test}
 * @param groups the attribute that puts TestNG's tests into groups, or nothing
 * @param continuation how much further a statement's later lines are indented
 * @param width the longest line to write
 */
public record Style(
        String indent,
        String modifiers,
        boolean testPrefix,
        boolean braceOnOwnLine,
        String declaration,
        boolean inferredTypes,
        AssertionHabit assertions,
        boolean annotated,
        String groups,
        String continuation,
        int width) {

    private static final int NARROW = 80;
    private static final int LINES_THAT_SHOW_A_LIMIT = 100;
    private static final int USUAL = 100;
    private static final int WIDEST = 120;

    static Style of(SourceFile file, ClassOrInterfaceDeclaration type, Framework framework, AssertionHabit assertions) {
        List<MethodDeclaration> tests = type.getMethods().stream()
                .filter(method -> isTest(method, framework))
                .toList();
        List<VariableDeclarationExpr> locals = type.findAll(VariableDeclarationExpr.class);
        String indent = indentOf(file, type);
        return new Style(
                indent,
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
                assertions,
                framework != Framework.JUNIT3
                        && !most(tests, method -> method.getAnnotations().isEmpty()),
                groupsOf(file, tests),
                continuationOf(file, indent),
                widthOf(file));
    }

    /** Whether a method is a test, by its look. */
    public static boolean isTest(MethodDeclaration method, Framework framework) {
        if (framework == Framework.TESTNG && method.getAnnotations().isEmpty()) {
            return method.isPublic()
                    && !method.isStatic()
                    && method.getParentNode().orElse(null) instanceof ClassOrInterfaceDeclaration type
                    && type.isAnnotationPresent("Test");
        }
        return framework == Framework.JUNIT3
                ? method.isPublic()
                        && !method.isStatic()
                        && method.getParameters().isEmpty()
                        && method.getNameAsString().startsWith("test")
                : method.getAnnotations().stream()
                        .anyMatch(annotation ->
                                annotation.getName().getIdentifier().matches(".*Test(Factory|Template)?"));
    }

    /** A build may run only some groups. */
    private static String groupsOf(SourceFile file, List<MethodDeclaration> tests) {
        List<String> groups = tests.stream()
                .flatMap(test -> test.getAnnotationByName("Test").stream())
                .flatMap(annotation -> annotation.findAll(MemberValuePair.class).stream())
                .filter(pair -> pair.getNameAsString().equals("groups"))
                .map(pair -> Text.oneLine(file.textOf(pair)))
                .toList();
        return groups.stream()
                .distinct()
                .filter(group -> Collections.frequency(groups, group) * 2 > tests.size())
                .findFirst()
                .orElse("");
    }

    private static String continuationOf(SourceFile file, String indent) {
        List<String> steps = file.unit().findAll(ExpressionStmt.class).stream()
                .filter(statement -> SourceFile.lastLine(statement) > SourceFile.firstLine(statement))
                .filter(statement ->
                        !file.line(SourceFile.firstLine(statement)).strip().endsWith("{"))
                .map(statement -> file.line(SourceFile.firstLine(statement) + 1)
                        .replaceFirst("\\S.*", "")
                        .replaceFirst(Pattern.quote(file.indentOf(statement)), ""))
                .toList();
        return most(steps, indent::equals) ? indent : indent.repeat(2);
    }

    private static int widthOf(SourceFile file) {
        List<String> lines = file.text().lines().toList();
        int longest = lines.stream().mapToInt(String::length).max().orElse(0);
        return longest <= NARROW && lines.size() >= LINES_THAT_SHOW_A_LIMIT
                ? NARROW
                : Math.min(WIDEST, Math.max(USUAL, longest));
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
