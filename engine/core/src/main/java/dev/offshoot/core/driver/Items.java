package dev.offshoot.core.driver;

import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/**
 * An array or collection written out item by item, which an edit may resize.
 *
 * @param open the code before the first item, such as <code>new int[] {</code>
 */
public record Items(TypeMirror type, TypeMirror itemType, String open, String close, List<Expr> children, Text text)
        implements Expr {

    public static Items of(
            TypeMirror type, TypeMirror itemType, String open, String close, List<Expr> items, Set<String> imports) {
        return new Items(
                type, itemType, open, close, items, Text.of(Text.listGaps(open, items.size(), close), imports));
    }

    /** Unlike other nodes, takes any number of children. */
    @Override
    public Items withChildren(List<Expr> items) {
        Text resized = items.size() == children.size()
                ? text
                : new Text(Text.listGaps(open, items.size(), close), text.imports(), text.bound(), false);
        return new Items(type, itemType, open, close, items, resized);
    }

    public Items withText(Text newText) {
        return new Items(type, itemType, open, close, children, newText);
    }
}
