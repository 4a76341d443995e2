package dev.offshoot.core.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** The items of an expression whose number may change: an array's, a collection's, or a call's variable arguments. */
public record Resizable(Expr owner, int first, TypeMirror itemType) {

    public static Optional<Resizable> of(Expr expr) {
        if (expr instanceof Call call && call.spread()) {
            int fixed = call.member().parameters().size() - 1;
            return Optional.of(new Resizable(call, fixed + (call.hasReceiver() ? 1 : 0), call.parameterType(fixed)));
        }
        return expr instanceof Items items ? Optional.of(new Resizable(items, 0, items.itemType())) : Optional.empty();
    }

    public List<Expr> items() {
        return owner.children().subList(first, owner.children().size());
    }

    public Expr with(List<Expr> items) {
        List<Expr> children = new ArrayList<>(owner.children().subList(0, first));
        children.addAll(items);
        if (!(owner instanceof Call call)) {
            return owner.withChildren(List.copyOf(children));
        }
        int receivers = call.hasReceiver() ? 1 : 0;
        List<String> gaps = new ArrayList<>(call.text().gaps().subList(0, receivers));
        String open = call.text().gaps().get(receivers);
        gaps.addAll(Text.listGaps(open.substring(0, open.lastIndexOf('(') + 1), children.size() - receivers, ")"));
        return call.withChildren(List.copyOf(children))
                .withText(new Text(gaps, call.text().imports(), call.text().bound(), false));
    }
}
