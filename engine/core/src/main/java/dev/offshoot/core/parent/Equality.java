package dev.offshoot.core.parent;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.offshoot.core.driver.AssertionHabit;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.model.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A statement which asserts that an expression equals a literal number, character or string.
 *
 * @param actual the expression, the chain of AssertJ's calls that holds the object whose {@code aspect} is compared, or
 *     TestNG's annotation
 */
record Equality(Statement statement, Expression literal, ValueType type, Expression actual, Aspect aspect) {
    /** What of the actual value is compared. */
    enum Aspect {
        WHOLE,
        TEXT,
        MESSAGE,
        /** The message of what the statement, a test's whole body, throws. TestNG reads the literal as a pattern. */
        THROWN_MESSAGE
    }

    private static final Map<String, Aspect> ASPECTS =
            Map.of("hasToString", Aspect.TEXT, "hasMessage", Aspect.MESSAGE, "withMessage", Aspect.MESSAGE);
    private static final Set<String> MATCHERS = Set.of("is", "equalTo");
    private static final Set<String> SAME_SUBJECT =
            Set.of("as", "describedAs", "isNotNull", "isNotSameAs", "isInstanceOf", "isExactlyInstanceOf");

    /** @param messageFirst whether {@code assertEquals} takes its message first, as in JUnit 3 and 4 */
    static Optional<Equality> of(ExpressionStmt statement, boolean messageFirst) {
        if (!(statement.getExpression() instanceof MethodCallExpr call)
                || !(statement.getParentNode().orElse(null) instanceof BlockStmt)) {
            return Optional.empty();
        }
        List<Expression> arguments = call.getArguments();
        int count = arguments.size();
        String name = call.getNameAsString();
        if (name.equals("assertEquals") && count >= 2) {
            boolean hasMessage =
                    messageFirst && count > 2 && typeOf(arguments.get(0)).orElse(ValueType.STRING) == ValueType.STRING;
            return hasMessage
                    ? pair(statement, arguments.get(1), arguments.get(2))
                    : pair(statement, arguments.get(0), arguments.get(1))
                            .or(() -> pair(statement, arguments.get(1), arguments.get(0)));
        }
        Aspect aspect = ASPECTS.get(name);
        if (aspect != null && count == 1 && arguments.get(0).isStringLiteralExpr()) {
            return call.getScope()
                    .filter(Equality::isAssertion)
                    .map(chain -> new Equality(statement, arguments.get(0), ValueType.STRING, chain, aspect));
        }
        if (name.equals("isEqualTo") && count == 1) {
            return call.getScope()
                    .flatMap(Equality::subjectOf)
                    .flatMap(actual -> pair(statement, arguments.get(0), actual));
        }
        return name.equals("assertThat")
                        && count >= 2
                        && arguments.get(count - 1).isMethodCallExpr()
                ? pair(statement, matched(arguments.get(count - 1)), arguments.get(count - 2))
                : Optional.empty();
    }

    /** The message that TestNG's annotation expects, unless it is a pattern that is meant to match several. */
    static Optional<Equality> inAnnotationOf(MethodDeclaration test) {
        return test.getAnnotationByName("Test")
                .flatMap(annotation -> annotation
                        .findFirst(
                                MemberValuePair.class,
                                pair -> pair.getNameAsString().equals(AssertionHabit.MESSAGE_ATTRIBUTE))
                        .flatMap(pair -> pair.getValue().toStringLiteralExpr())
                        .filter(literal -> matchesItself(literal.asString()))
                        .flatMap(literal -> test.getBody()
                                .map(body -> new Equality(
                                        body, literal, ValueType.STRING, annotation, Aspect.THROWN_MESSAGE))));
    }

    private static boolean matchesItself(String pattern) {
        return pattern.matches("[^\\\\\\[\\](){}*+?^$|]+");
    }

    private static boolean isAssertion(Expression chain) {
        return chain instanceof MethodCallExpr call
                && (call.getNameAsString().startsWith("assertThat")
                        || call.getScope().filter(Equality::isAssertion).isPresent());
    }

    private static Optional<Expression> subjectOf(Expression chain) {
        if (!(chain instanceof MethodCallExpr call)) {
            return Optional.empty();
        }
        if (SAME_SUBJECT.contains(call.getNameAsString())) {
            return call.getScope().flatMap(Equality::subjectOf);
        }
        return call.getNameAsString().equals("assertThat")
                        && call.getArguments().size() == 1
                ? Optional.of(call.getArgument(0))
                : Optional.empty();
    }

    private static Expression matched(Expression matcher) {
        return matcher instanceof MethodCallExpr call
                        && MATCHERS.contains(call.getNameAsString())
                        && call.getArguments().size() == 1
                ? matched(call.getArgument(0))
                : matcher;
    }

    private static Optional<Equality> pair(ExpressionStmt statement, Expression literal, Expression actual) {
        return typeOf(literal)
                .filter(type -> typeOf(actual).isEmpty())
                .map(type -> new Equality(statement, literal, type, actual, Aspect.WHOLE));
    }

    private static Optional<ValueType> typeOf(Expression expression) {
        Expression bare = expression instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.MINUS
                ? unary.getExpression()
                : expression;
        if (bare.isDoubleLiteralExpr()) {
            return Optional.of(
                    bare.asDoubleLiteralExpr().getValue().matches(".*[fF]") ? ValueType.FLOAT : ValueType.DOUBLE);
        }
        if (bare.isIntegerLiteralExpr() || bare.isLongLiteralExpr()) {
            return Optional.of(bare.isLongLiteralExpr() ? ValueType.LONG : ValueType.INT);
        }
        if (expression.isCharLiteralExpr()) {
            return Optional.of(ValueType.CHAR);
        }
        return expression.isStringLiteralExpr() ? Optional.of(ValueType.STRING) : Optional.empty();
    }

    /** The code of what is compared, on one line. An exception that a chain catches has no name. */
    String subject(SourceFile file) {
        Optional<String> object = (aspect == Aspect.WHOLE ? Optional.of(actual) : subjectOf(actual))
                .map(found -> file.textOf(found).replaceAll("\\s*\\R\\s*", " "));
        String step = aspect == Aspect.TEXT ? "toString()" : "getMessage()";
        return object.map(code -> aspect == Aspect.WHOLE || code.endsWith("." + step) ? code : code + "." + step)
                .orElse(step);
    }

    /** Whether what follows its two numbers may be a delta, so that other values would pass too. */
    boolean isTolerant() {
        if (type == ValueType.STRING
                || type == ValueType.CHAR
                || !(statement.asExpressionStmt().getExpression() instanceof MethodCallExpr call)
                || !call.getNameAsString().equals("assertEquals")) {
            return false;
        }
        int next = Math.max(call.getArgumentPosition(literal), call.getArgumentPosition(actual)) + 1;
        return next < call.getArguments().size()
                && !call.getArgument(next).isLambdaExpr()
                && !isText(call.getArgument(next));
    }

    private static boolean isText(Expression expression) {
        return expression instanceof BinaryExpr sum
                ? isText(sum.getLeft()) || isText(sum.getRight())
                : expression.isStringLiteralExpr();
    }

    /** A value that the code gave, as one of the literal's type; empty if it is none. */
    Optional<Object> read(String simpleClassName, String text) {
        try {
            return Optional.ofNullable(
                    switch (type) {
                        case STRING ->
                            simpleClassName.equals("String") && (aspect != Aspect.THROWN_MESSAGE || matchesItself(text))
                                    ? text
                                    : null;
                        case CHAR -> simpleClassName.equals("Character") && text.length() == 1 ? text.charAt(0) : null;
                        default -> simpleClassName.matches("String|Character|Object") ? null : number(text);
                    });
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private Object number(String text) {
        return switch (type) {
            case INT -> Integer.valueOf(text);
            case LONG -> Long.valueOf(text);
            case FLOAT -> Float.valueOf(text);
            default -> Double.valueOf(text);
        };
    }
}
