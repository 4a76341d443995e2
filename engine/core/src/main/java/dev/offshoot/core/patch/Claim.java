package dev.offshoot.core.patch;

import dev.offshoot.core.driver.Call;
import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Exprs;
import dev.offshoot.core.driver.Hole;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.execution.Observed;
import dev.offshoot.core.oracle.BuilderStep;
import dev.offshoot.core.source.TypeSystem;
import dev.offshoot.model.Framework;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/**
 * What an assertion says of a value. The oracle looks at values through calls such as {@code toString()} and {@code
 * size()}; a person asserts on the object itself, where the library has a word for that.
 *
 * @param part the object that the claim is about
 * @param whole the expression that {@code value} is the value of
 */
record Claim(Kind kind, Operand part, Operand whole, Observed value) {
    private static final int MOST_ITEMS = 16;
    private static final String IS = " == ";
    private static final String AS_A_CLASS = "((Class<?>) ";
    private static final String ARRAY_AS_TEXT = "Arrays.toString(";
    private static final Pattern LAST_STEP =
            Pattern.compile("\\s*\\.(toString\\(\\)|isPresent\\(\\)|get\\(\\)|size\\(\\)|isEmpty\\(\\)|length(\\(\\))?"
                    + "|getName\\(\\)|substring\\(0, \\d+\\))$");

    enum Kind {
        /** The part is the whole. */
        VALUE,
        /** The text of a {@link ParsedType}. */
        PARSED,
        /** Whether an {@code Optional} holds a value. */
        PRESENT,
        /** The value that an {@code Optional} holds. */
        CONTENT,
        /** Of an array, a collection, a map or a string. */
        SIZE,
        EMPTY,
        /** Which class a {@code Class} is. */
        CLASS,
        /** How a string begins. */
        START,
        /** That a step gives back its own receiver. */
        SAME
    }

    /** @param inferred whether its type is inferred, so that an overloaded assertion cannot tell what it is given */
    record Operand(String code, TypeMirror type, boolean inferred) {
        static Operand of(Expr expr, String code) {
            return new Operand(
                    code,
                    expr.type(),
                    expr instanceof Call call
                            && call.member().element().getReturnType() instanceof TypeVariable variable
                            && call.member().element().getTypeParameters().contains(variable.asElement()));
        }

        boolean is(String typeNames) {
            return !inferred && TypeSystem.nameOf(type).matches(typeNames);
        }

        boolean isBoolean() {
            return is("boolean|java.lang.Boolean");
        }

        /** As an argument that selects one overload. */
        String typed() {
            return inferred ? "(Object) " + code : code;
        }
    }

    static Claim of(Expr actual, String code, Observed value, Host host) {
        Operand whole = Operand.of(actual, code);
        var plain = new Claim(Kind.VALUE, whole, whole, value);
        if (actual.children().isEmpty() || value instanceof Observed.Null || value instanceof Observed.Other) {
            return plain;
        }
        Expr inner = actual.children().get(0);
        if (BuilderStep.asksIfSame(actual)) {
            return new Claim(Kind.SAME, Operand.of(inner, code.substring(0, code.lastIndexOf(IS))), whole, value);
        }
        Text text = Exprs.textOf(actual);
        if (text != null && text.gaps().equals(List.of(ARRAY_AS_TEXT, ")"))) {
            return ofArray(Operand.of(inner, code.substring(ARRAY_AS_TEXT.length(), code.length() - 1)), plain, host);
        }
        Matcher step = LAST_STEP.matcher(code);
        if (text == null || !text.gaps().get(0).isEmpty() || !isStep(actual, text) || !step.find()) {
            return plain;
        }
        Operand part = Operand.of(inner, code.substring(0, step.start()));
        Kind kind = part.inferred() ? Kind.VALUE : kindOf(step.group(1), part, plain, host);
        if (kind == Kind.CLASS && inner instanceof Snippet && part.code().startsWith(AS_A_CLASS)) {
            part = Operand.of(
                    inner.children().get(0),
                    part.code().substring(AS_A_CLASS.length(), part.code().length() - 1));
        }
        return kind == Kind.VALUE ? plain : new Claim(kind, part, whole, value);
    }

    /** The same, with no word for its last step. */
    Claim literally() {
        return new Claim(Kind.VALUE, whole, whole, value);
    }

    /** A number, a truth value, a character or a string; null for any other value. */
    @Nullable
    Object scalar() {
        return value instanceof Observed.Scalar scalar ? scalar.value() : null;
    }

    /** The variable that the part is the same as. */
    String original() {
        return whole.code().substring(whole.code().lastIndexOf(IS) + IS.length());
    }

    boolean isTrue() {
        return Boolean.TRUE.equals(scalar());
    }

    boolean isZero() {
        return Integer.valueOf(0).equals(scalar());
    }

    boolean isOfNullness() {
        return value instanceof Observed.Null || value instanceof Observed.Other;
    }

    /** Whether it is a call on its first child, and no operator that merely ends in one. */
    private static boolean isStep(Expr actual, Text text) {
        return actual instanceof Call
                || (text.gaps().size() == 2 && text.gaps().get(1).startsWith("."));
    }

    private static Kind kindOf(String step, Operand part, Claim plain, Host host) {
        TypeSystem types = host.types();
        boolean optional = part.is("java.util.Optional");
        // A product's own collection may be more than one thing to an overloaded assertion.
        boolean sized = part.is("java\\.util\\.\\w*(Collection|List|Set|Map|Queue|Deque)|java.lang.String|.*\\[]");
        return switch (step.replaceFirst("\\(.*", "")) {
            case "toString" ->
                ParsedType.of(part.type())
                                .filter(type -> type.reads(String.valueOf(plain.scalar())))
                                .isPresent()
                        ? Kind.PARSED
                        : Kind.VALUE;
            case "getName" ->
                part.is("java.lang.Class")
                                && types.classNamed(String.valueOf(plain.scalar()))
                                        .filter(type -> types.accessible(type, host.packageName()))
                                        .isPresent()
                        ? Kind.CLASS
                        : Kind.VALUE;
            case "isPresent" -> optional ? Kind.PRESENT : Kind.VALUE;
            case "get" -> optional && holdsPlainValue(part.type(), types) ? Kind.CONTENT : Kind.VALUE;
            case "size", "length" -> sized ? Kind.SIZE : Kind.VALUE;
            case "isEmpty" -> sized ? Kind.EMPTY : Kind.VALUE;
            default -> part.is("java.lang.String") ? Kind.START : Kind.VALUE;
        };
    }

    private static boolean holdsPlainValue(TypeMirror optional, TypeSystem types) {
        return ((DeclaredType) optional)
                .getTypeArguments().stream().anyMatch(argument -> Hole.fits(types.unboxed(argument)));
    }

    /** An array that was observed as text is compared item by item, if they are few. */
    private static Claim ofArray(Operand array, Claim plain, Host host) {
        String text = String.valueOf(plain.scalar());
        if (text.equals("[]")) {
            var length = new Operand(array.code() + ".length", host.types().primitive(TypeKind.INT), false);
            return new Claim(Kind.SIZE, array, length, new Observed.Scalar(0));
        }
        if (!array.is("(byte|short|int|long)\\[]") || !text.startsWith("[") || host.framework() == Framework.JUNIT3) {
            return plain;
        }
        TypeKind itemKind = ((ArrayType) array.type()).getComponentType().getKind();
        List<Observed> items = Pattern.compile("-?\\d+")
                .matcher(text)
                .results()
                .<Observed>map(item -> new Observed.Scalar(Hole.convert(Long.valueOf(item.group()), itemKind)))
                .toList();
        var sequence = new Observed.Sequence(TypeSystem.nameOf(array.type()), true, true, items.size(), items);
        return items.size() > MOST_ITEMS ? plain : new Claim(Kind.VALUE, array, array, sequence);
    }
}
