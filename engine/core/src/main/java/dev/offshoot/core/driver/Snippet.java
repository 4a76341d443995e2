package dev.offshoot.core.driver;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** Any other expression: an operator, a cast, a lambda, a constant, {@code null}. Edits reach only into its children. */
public record Snippet(TypeMirror type, List<Expr> children, Text text) implements Expr {

    public static Snippet of(TypeMirror type, String code, Set<String> imports) {
        return new Snippet(type, List.of(), Text.of(code, imports));
    }

    @Override
    public Snippet withChildren(List<Expr> newChildren) {
        return new Snippet(type, newChildren, text);
    }

    /** The names that an expression declares, if it is a lambda. */
    public static Stream<String> lambdaParameters(Expr expr) {
        String head = expr instanceof Snippet snippet ? snippet.text().gaps().get(0) : "";
        return head.contains("->")
                ? Pattern.compile("\\W+").splitAsStream(head.substring(0, head.indexOf("->")))
                : Stream.of();
    }

    /** Whether an expression is {@code null}, cast or not. */
    public static boolean isNull(Expr expr) {
        if (!(expr instanceof Snippet snippet)) {
            return false;
        }
        String first = snippet.text.gaps().get(0);
        return snippet.children.isEmpty()
                ? first.equals("null") || first.endsWith(") null")
                : snippet.children.size() == 1 && first.strip().endsWith(")") && isNull(snippet.children.get(0));
    }
}
