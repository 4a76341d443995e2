package dev.offshoot.core.seed;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.source.Attribution;
import dev.offshoot.core.source.SourceFile;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.worker.EnumValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Reads the value of a literal, of a named constant, and of a sign or cast on either. */
record Constants(Attribution attribution) {

    Optional<Object> valueOf(SourceFile file, Expression expression) {
        if (expression instanceof LiteralExpr literal) {
            return Optional.ofNullable(literalOf(literal));
        }
        if (expression instanceof CastExpr cast && cast.getType().isPrimitiveType()) {
            TypeKind kind = TypeKind.valueOf(cast.getType().asString().toUpperCase(Locale.ROOT));
            return valueOf(file, cast.getExpression()).map(value -> Hole.convert(value, kind));
        }
        if (expression instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.MINUS) {
            return valueOf(file, unary.getExpression()).map(Constants::negate);
        }
        if (expression instanceof BinaryExpr binary && binary.getOperator() == BinaryExpr.Operator.PLUS) {
            return valueOf(file, binary.getLeft())
                    .filter(String.class::isInstance)
                    .flatMap(left -> valueOf(file, binary.getRight())
                            .filter(right -> !(right instanceof EnumValue))
                            .map(right -> left.toString() + right));
        }
        if (expression.isNameExpr() || expression.isFieldAccessExpr()) {
            return attribution.elementOf(file, expression).map(this::valueOf);
        }
        return Optional.empty();
    }

    private @Nullable Object valueOf(Element element) {
        if (element.getKind() == ElementKind.ENUM_CONSTANT) {
            List<VariableElement> all = attribution.types().enumConstantsOf(TypeSystem.ownerOf(element));
            return new EnumValue(all.indexOf((VariableElement) element), all.size());
        }
        return element.getKind() == ElementKind.FIELD ? ((VariableElement) element).getConstantValue() : null;
    }

    static @Nullable Object literalOf(Expression literal) {
        if (literal instanceof StringLiteralExpr text) {
            return text.asString();
        }
        if (literal instanceof TextBlockLiteralExpr text) {
            return text.asString();
        }
        if (literal instanceof CharLiteralExpr character) {
            return character.asChar();
        }
        if (literal instanceof BooleanLiteralExpr truth) {
            return truth.getValue();
        }
        if (literal instanceof IntegerLiteralExpr number) {
            return number.asNumber().intValue();
        }
        if (literal instanceof LongLiteralExpr number) {
            return number.asNumber().longValue();
        }
        if (literal instanceof DoubleLiteralExpr number) {
            return Hole.convert(
                    number.asDouble(), number.getValue().matches(".*[fF]") ? TypeKind.FLOAT : TypeKind.DOUBLE);
        }
        return null;
    }

    private static Object negate(Object value) {
        if (value instanceof Double number) {
            return -number;
        }
        if (value instanceof Float number) {
            return -number;
        }
        if (value instanceof Long number) {
            return -number;
        }
        return -(Integer) Hole.convert(value, TypeKind.INT);
    }
}
