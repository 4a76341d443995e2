package dev.offshoot.core.patch;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A parameterized test that makes one assertion, as a pattern in which each parameter stands for any expression.
 *
 * @param steps its statements, the last of which is the asserted expression alone
 * @param expected what it compares that with: a parameter or a constant
 */
record RowPattern(List<String> parameters, BlockStmt steps, Expression expected) {
    /** One for each way to read its assertion, since libraries differ in the order of their arguments. */
    static List<RowPattern> of(MethodDeclaration test) {
        List<Statement> body = test.getBody().map(BlockStmt::getStatements).orElseGet(NodeList::new);
        if (body.isEmpty()
                || !(body.get(body.size() - 1) instanceof ExpressionStmt last)
                || !(last.getExpression() instanceof MethodCallExpr assertion)) {
            return List.of();
        }
        List<String> parameters =
                test.getParameters().stream().map(Parameter::getNameAsString).toList();
        List<RowPattern> patterns = new ArrayList<>();
        read(assertion, (actual, expected) -> {
            var steps = new BlockStmt();
            body.subList(0, body.size() - 1).forEach(step -> steps.addStatement(step.clone()));
            steps.addStatement(actual.clone());
            patterns.add(new RowPattern(parameters, inlined(steps, List.of()), expected));
        });
        return patterns;
    }

    static Optional<Expression> parse(String code) {
        return new JavaParser().<Expression>parseExpression(code).getResult();
    }

    /** The parameter that holds the expected value, if one does. */
    Optional<String> expectedParameter() {
        return expected.toNameExpr().map(NameExpr::getNameAsString).filter(parameters::contains);
    }

    /** What each parameter must be for the test to run these statements; empty if no row makes it do so. */
    Optional<Map<String, Expression>> match(List<String> setUp, String actual) {
        String code = setUp.stream().map(step -> step + ";").collect(Collectors.joining("", "{", "}"));
        var parsed = new JavaParser().parseBlock(code);
        Optional<Expression> last = parse(actual);
        if (!parsed.isSuccessful() || last.isEmpty()) {
            return Optional.empty();
        }
        BlockStmt block = parsed.getResult().orElseThrow().addStatement(last.get());
        Map<String, Expression> cells = new HashMap<>();
        return Optional.of(cells).filter(found -> unify(steps, inlined(block, parameters), found));
    }

    private static void read(MethodCallExpr call, BiConsumer<Expression, Expression> reading) {
        String name = call.getNameAsString();
        List<Expression> arguments = call.getArguments();
        List<Expression> implied = name.matches("(assert|is)(True|False|Null)")
                ? parse(name.replaceFirst("assert|is", "").toLowerCase(Locale.ROOT)).stream()
                        .toList()
                : List.of();
        List<Expression> operands = new ArrayList<>(arguments);
        MethodCallExpr subject = subjectOf(call);
        if (subject != null
                && name.equals("hasToString")
                && arguments.size() == 1
                && subject.getArguments().size() == 1) {
            reading.accept(new MethodCallExpr(subject.getArgument(0).clone(), "toString"), arguments.get(0));
            return;
        }
        if (subject != null
                && (!implied.isEmpty() || name.matches("isEqualTo|isEqualByComparingTo|isInstanceOf|isThrownBy"))) {
            operands.addAll(subject.getArguments());
        } else if (!name.matches("assert((Array)?Equals|True|False|Null|That|Throws)|expectThrows")) {
            return;
        }
        operands.replaceAll(RowPattern::unwrapped);
        for (Expression actual : operands) {
            (implied.isEmpty() ? operands : implied)
                    .stream()
                            .filter(other -> !other.equals(actual))
                            .filter(other -> !(other instanceof ClassExpr)
                                    || call.toString().contains("hrow"))
                            .forEach(other -> reading.accept(actual, other));
        }
    }

    /** The start of a fluent assertion, past links that only describe it or rule out a null or a stale object. */
    private static @Nullable MethodCallExpr subjectOf(MethodCallExpr link) {
        if (!(link.getScope().orElse(null) instanceof MethodCallExpr before)) {
            return null;
        }
        if (before.getNameAsString().matches("as|describedAs|isNotNull|isNotSameAs")) {
            return subjectOf(before);
        }
        return before.getNameAsString().matches("assertThat(ThrownBy|ExceptionOfType)?") ? before : null;
    }

    /** What a lambda calls, or what Hamcrest's equality compares with. */
    private static Expression unwrapped(Expression operand) {
        if (operand instanceof LambdaExpr lambda) {
            return lambda.getExpressionBody().orElse(operand);
        }
        return operand instanceof MethodCallExpr matcher
                        && matcher.getScope().isEmpty()
                        && matcher.getNameAsString().matches("is|equalTo")
                        && matcher.getArguments().size() == 1
                ? unwrapped(matcher.getArgument(0))
                : operand;
    }

    /** Writes each local that is used once, and each that stands for a parameter, where it is used. */
    private static BlockStmt inlined(BlockStmt block, List<String> always) {
        for (int i = block.getStatements().size() - 2; i >= 0; i--) {
            if (block.getStatement(i) instanceof ExpressionStmt step
                    && step.getExpression() instanceof VariableDeclarationExpr declaration
                    && declaration.getVariables().size() == 1) {
                VariableDeclarator local = declaration.getVariable(0);
                List<NameExpr> uses =
                        block.findAll(NameExpr.class, use -> use.getName().equals(local.getName()));
                Expression value = local.getInitializer().orElse(null);
                if (value != null && (uses.size() == 1 || always.contains(local.getNameAsString()))) {
                    uses.forEach(use -> use.replace(value.clone()));
                    block.getStatements().remove(i);
                }
            }
        }
        return block;
    }

    private boolean unify(@Nullable Object pattern, @Nullable Object code, Map<String, Expression> cells) {
        if (pattern instanceof NameExpr name
                && parameters.contains(name.getNameAsString())
                && code instanceof Expression cell) {
            return cells.computeIfAbsent(name.getNameAsString(), key -> cell).equals(cell);
        }
        if (pattern instanceof NodeList<?> some && code instanceof NodeList<?> others) {
            return some.size() == others.size()
                    && IntStream.range(0, some.size()).allMatch(i -> unify(some.get(i), others.get(i), cells));
        }
        if (pattern instanceof Node one && code instanceof Node other) {
            return one.getClass() == other.getClass()
                    && one.getMetaModel().getAllPropertyMetaModels().stream()
                            .filter(part -> !part.getName().matches("comment|modifiers"))
                            .allMatch(part -> unify(part.getValue(one), part.getValue(other), cells));
        }
        return Objects.equals(pattern, code);
    }
}
