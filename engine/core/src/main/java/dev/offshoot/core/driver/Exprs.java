package dev.offshoot.core.driver;

import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Questions and rewrites that apply to any kind of expression. */
public final class Exprs {
    private Exprs() {}

    /** The node's own code; null for a variable, and for a hole that is written as a new literal. */
    public static @Nullable Text textOf(Expr expr) {
        if (expr instanceof Call call) {
            return call.text();
        }
        if (expr instanceof Items items) {
            return items.text();
        }
        if (expr instanceof Snippet snippet) {
            return snippet.text();
        }
        return expr instanceof Hole hole && hole.origin() != null && hole.keepsSeedValue()
                ? hole.origin().text()
                : null;
    }

    /** Whether the seed wrote this node as it is. */
    public static boolean fromSeed(Expr expr) {
        if (expr instanceof Hole hole) {
            return hole.keepsSeedValue();
        }
        Text text = textOf(expr);
        return text == null || text.fromSeed();
    }

    /** Whether it means the same in any test class. */
    public static boolean portable(Expr expr) {
        return expr.walk().noneMatch(node -> {
            Text text = textOf(node);
            return node instanceof Variable || (text != null && text.bound() && !(node instanceof Hole));
        });
    }

    public static boolean uses(Expr expr, Variable variable) {
        return expr.walk().anyMatch(variable::is);
    }

    public static Stream<Expr> outermostCalls(Expr expr) {
        return expr instanceof Call ? Stream.of(expr) : expr.children().stream().flatMap(Exprs::outermostCalls);
    }

    /** A copy for another place, with holes of its own. */
    public static Expr borrow(Expr expr, Ids ids) {
        return borrow(expr, hole -> ids.next());
    }

    /** A copy that owes nothing to its seed. */
    public static Expr borrow(Expr expr, ToIntFunction<Hole> ids) {
        return expr.rewrite(node -> {
            if (node instanceof Hole hole) {
                return new Hole(ids.applyAsInt(hole), hole.type(), hole.value(), null);
            }
            if (node instanceof Call call) {
                return call.withText(call.text().borrowed());
            }
            if (node instanceof Items items) {
                return items.withText(items.text().borrowed());
            }
            return node instanceof Snippet snippet
                    ? new Snippet(
                            snippet.type(), snippet.children(), snippet.text().borrowed())
                    : node;
        });
    }
}
