package dev.offshoot.core.seed;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A seed's assertion, taken apart: a driver runs what it evaluates and checks nothing.
 *
 * @param evaluated its operands, and the bodies of its lambdas
 * @param expectsThrow whether those are meant to throw
 */
record Assertion(List<Node> evaluated, boolean expectsThrow) {
    private static final Pattern LIBRARY = Pattern.compile(
            "(org\\.junit|junit|org\\.hamcrest|org\\.assertj|com\\.google\\.common\\.truth|org\\.testng)\\b.*");
    private static final Pattern MOCK_CHECK = Pattern.compile("verify\\w*|then|inOrder");
    private static final Pattern THROWS =
            Pattern.compile("assertThrows(Exactly)?|expectThrows|assertThatThrownBy|isThrownBy|catchThrowable\\w*");

    /** Empty when the expression is no assertion. */
    static Optional<Assertion> of(Expression expression, SourceFile file, Attribution attribution) {
        List<MethodCallExpr> chain = new ArrayList<>();
        for (Expression link = expression;
                link instanceof MethodCallExpr call;
                link = call.getScope().orElse(null)) {
            chain.add(0, call);
        }
        if (chain.isEmpty()) {
            return Optional.empty();
        }
        for (int link = 1; link < chain.size(); link++) {
            if (chain.get(link).getNameAsString().matches("andExpect(All)?")) {
                // MockMvc's request comes first, and then what is expected of it.
                return Optional.of(new Assertion(
                        List.of(chain.stream()
                                .takeWhile(call -> !call.getNameAsString().matches("and(Do|Expect.*)"))
                                .reduce((earlier, later) -> later)
                                .orElse(chain.get(0))),
                        false));
            }
        }
        MethodCallExpr first = chain.get(0);
        String home = attribution
                .elementOf(file, first)
                .map(attribution.types()::packageOf)
                .orElse("");
        if (home.startsWith("org.mockito")
                && MOCK_CHECK.matcher(first.getNameAsString()).matches()) {
            return Optional.of(new Assertion(List.of(), false));
        }
        if (!LIBRARY.matcher(home).matches()
                || !first.getNameAsString().matches("assert.*|assum.*|fail|catch.*|expectThrows")) {
            return Optional.empty();
        }
        Optional<MethodCallExpr> throwing = chain.stream()
                .filter(call -> THROWS.matcher(call.getNameAsString()).matches())
                .findFirst();
        List<Node> evaluated = new ArrayList<>();
        if (!first.getNameAsString().matches("assum.*|fail")) {
            for (Expression argument :
                    throwing.or(() -> subjectOf(chain)).orElse(first).getArguments()) {
                evaluated.add(argument instanceof LambdaExpr lambda ? lambda.getBody() : argument);
            }
        }
        return Optional.of(new Assertion(evaluated, throwing.isPresent()));
    }

    /** Truth names its subject after the message. */
    private static Optional<MethodCallExpr> subjectOf(List<MethodCallExpr> chain) {
        return chain.stream()
                .filter(call -> call.getNameAsString().equals("that"))
                .findFirst();
    }

    /** Whether a call only says what is expected, as a matcher does. */
    static boolean isOfLibrary(Expr expr, TypeSystem types) {
        return expr instanceof Call call
                && LIBRARY.matcher(types.packageOf(call.member().element())).matches();
    }

    /** Whether a {@code try} block is the old idiom for an expected exception. */
    static boolean expectsThrow(TryStmt block) {
        return !block.getCatchClauses().isEmpty()
                && block.getTryBlock().getStatements().stream()
                        .anyMatch(statement -> statement instanceof ExpressionStmt plain
                                && plain.getExpression() instanceof MethodCallExpr call
                                && call.getNameAsString().equals("fail"));
    }

    /** Whether a helper method checks something, so that other inputs would make it fail. */
    static boolean isMadeIn(MethodDeclaration helper) {
        return helper.findFirst(
                        MethodCallExpr.class,
                        call -> call.getNameAsString().matches("(assert|fail|check|verify|test).*"))
                .isPresent();
    }
}
