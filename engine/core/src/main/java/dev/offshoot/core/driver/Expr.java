package dev.offshoot.core.driver;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** An expression of a driver: a tree of text with holes and variables for leaves. Immutable. */
public sealed interface Expr permits Hole, Variable, Call, Items, Snippet {

    TypeMirror type();

    default List<Expr> children() {
        return List.of();
    }

    /** The same node over as many other children. */
    default Expr withChildren(List<Expr> children) {
        return this;
    }

    /** This node and all below it, in the order in which they are written. */
    default Stream<Expr> walk() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Expr::walk));
    }

    /** Applies a change to every node, children first. */
    default Expr rewrite(UnaryOperator<Expr> change) {
        return change.apply(
                children().isEmpty()
                        ? this
                        : withChildren(children().stream()
                                .map(child -> child.rewrite(change))
                                .toList()));
    }
}
